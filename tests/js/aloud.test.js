import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { nameOf, plain, timePasses } from "./page.js";

const { Narrator } = await import("../../static/js/aloud/narrator.js");
const { Speaker } = await import("../../static/js/aloud/speaker.js");
const { chooseVoice } = await import("../../static/js/aloud/voices.js");
const { wordsOf } = await import("../../static/js/lib/i18n.js");
const { spoken } = await import("../../static/js/games/bluff/spoken.js");
const { spokenWith } = await import("../../static/js/games/game-of-bluffs/spoken.js");
const { drinkName } = await import("../../static/js/games/game-of-bluffs/names.js");

const ENGLISH = { ...wordsOf({}), again: (text) => text };
const voice = (lang, more = {}) => ({ lang, localService: true, voiceURI: lang, ...more });

function chosen(page, voices, accent = "en-US") {
  const found = chooseVoice(voices, page, accent);
  return found && [found.voice.voiceURI, found.language];
}

test("Hindi and Hinglish get the nearest voice, with words that it can read", () => {
  const voices = ["fr-FR", "en-US", "en_IN", "hi_IN"].map((lang) => voice(lang));
  for (const page of ["hi", "hi-latn"]) {
    assert.deepEqual(chosen(page, voices), ["hi_IN", "hi"]);
    assert.deepEqual(chosen(page, voices.slice(0, 3)), ["en_IN", "hi-latn"]);
    assert.deepEqual(chosen(page, voices.slice(0, 2)), ["en-US", "en"]);
    assert.equal(chosen(page, [voice("fr-FR"), voice("hil-PH")]), undefined);
  }
});

test("English follows the phone's accent, and is never a joke voice or a server's", () => {
  const joke = voice("en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bubbles" });
  const remote = voice("en-GB", { localService: false });
  const voices = [joke, remote, voice("en-US"), voice("en-IN")];
  assert.deepEqual(chosen("en", voices), ["en-US", "en"]);
  assert.deepEqual(chosen("en", voices, "en-GB"), ["en-IN", "en"]);
  assert.equal(chosen("en", [remote]), undefined);
});

let given;
let cancels;
let reports;
let speaker;
const say = (text) => speaker.say({ text, voice: voice("hi_IN") });
const texts = () => given.map(({ text }) => text);

beforeEach(() => {
  [given, cancels, reports] = [[], 0, []];
  globalThis.speechSynthesis = { speak: (each) => given.push(each), cancel: () => cancels++ };
  globalThis.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speaker = new Speaker((heard) => reports.push(heard));
});

test("of all that happens during a sentence, only the newest is said after it", () => {
  for (const text of ["one", "two", "three", "four"]) say(text);
  given[0].onstart();
  given[0].onend();
  assert.deepEqual([texts(), given[1].lang, cancels], [["one", "four"], "hi-IN", 0]);
});

test("a sentence that was cut short cannot end or fail the next one", () => {
  say("one");
  say("two");
  speaker.stop();
  say("three");
  given[0].onerror();
  given[0].onend();
  assert.deepEqual([texts(), speaker.isBusy, reports], [["one", "three"], true, []]);
});

test("an engine that never starts is reported, and one that never ends is passed over", () => {
  say("one");
  say("dropped");
  timePasses(3000);
  assert.deepEqual([reports, speaker.isBusy], [[false], false]);
  say("two");
  given[1].onstart();
  say("three");
  timePasses(4000);
  assert.deepEqual(texts(), ["one", "two", "three"]);
});

/** A session whose round fails the test if anything but its public fields is read. */
function table(script) {
  const session = { log: [], nameOf };
  const narrator = new Narrator(session);
  const only = (fields) =>
    new Proxy(fields, {
      get: (_, name) => (name in fields ? fields[name] : assert.fail(`${String(name)} was read`)),
    });
  return (events, { turn, scores, isBehind, clocks = [{ seat: 1 }] } = {}) => {
    const prompt = turn ? only({ id: turn }) : null;
    session.round = only({
      number: 1,
      you: 0,
      prompt,
      scores,
      clocks,
      paused: null,
    });
    session.live = scores ? null : session.round;
    session.ownClock = turn ? {} : undefined;
    session.log = [...session.log, ...events];
    return plain(narrator.tell(narrator.news(), script, ENGLISH, isBehind));
  };
}

const play = (seat, count, rank) => ({ kind: "play", seat, count, rank });

test("Bluff tells claims, showdowns, your turn and the winner, each once, and no card", () => {
  const hear = table(spoken);
  assert.equal(hear([play(2, 1, "A")]), "", "what came before the page opened");
  assert.equal(hear([play(3, 2, "7")], { turn: "1.2" }), "Dev says 2 sevens. It is your turn.");
  assert.equal(hear([], { turn: "1.2" }), "");
  const showdown = { kind: "showdown", caller: 0, claimant: 3, cards: ["7S"], pile: 3 };
  assert.equal(hear([showdown]), "Asha called Bluff on Dev. It was true! Asha takes 3 cards.");
  const scores = [{ won: false }, { won: true }];
  assert.equal(hear([{ kind: "pass", seat: 2 }], { scores }), "Chitra passed. Bilal wins!");
  assert.equal(hear([], { scores }), "");
});

test("a turn that cuts in is said first, and then the claim that it cut short", () => {
  const hear = table(spoken);
  hear([]);
  hear([play(1, 4, "2")]);
  hear([play(2, 2, "K")]);
  assert.equal(
    hear([{ kind: "pass", seat: 3 }], { turn: "1.4", isBehind: true }),
    "It is your turn. Chitra says 2 kings. Dev passed.",
  );
});

test("after a dead link, only the last few moves are told", () => {
  const hear = table(spoken);
  hear([]);
  const missed = [..."23456789"].map((rank) => play(1, 1, rank));
  assert.equal(hear(missed), "Bilal says one seven. Bilal says one eight. Bilal says one nine.");
});

test("the second game tells plays and accusations, and nothing of a drawn card", () => {
  const hear = table(spokenWith(drinkName));
  hear([]);
  const card = { seat: 1, card: "beer:9", drink: "chai" };
  assert.equal(
    hear([{ kind: "play", ...card, accusable: true }], { turn: "1.card" }),
    "Bilal played Chai 9, off suit. It is your turn.",
  );
  assert.equal(
    hear([{ kind: "accusation", ...card, seat: 0, accused: 1, bluff: true }]),
    "Asha accused Bilal. Caught!",
  );
  const vote = { turn: "1.vote", clocks: [{ seat: 0 }, { seat: 2 }] };
  assert.equal(
    hear([{ kind: "proposal", seat: 1 }], vote),
    "Bilal wants to swap the drinks. You have a choice to make.",
  );
  assert.equal(hear([{ kind: "draw", giver: 0, ...card }]), "");
});
