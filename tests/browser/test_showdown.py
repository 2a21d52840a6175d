"""Every frame of a showdown, and every change of the page between frames."""

import pytest
from playwright.sync_api import expect

from tests.browser.situations import after, lie, rank_of, sit_as
from tests.browser.test_ease import VOICES
from tests.game.game_of_bluffs.programs import Programs
from tests.support.browsers import TELEVISION

pytestmark = pytest.mark.servers("daphne")

FILM = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const text = (selector) => all(selector).map((it) => it.textContent).join("|");
  const heard = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    if (["sawtooth", "sine"].includes(this.type)) heard.push(this.type);
    start.call(this, at);
  };
  // The shout is one buzz, whatever the verdict.
  navigator.vibrate = (pattern) => pattern.length > 1 && heard.push("buzz");
  const frame = () => ({
    showdown: text(".spotlight .showdown"),
    shouter: all(".shout").map((it) => it.parentElement.querySelector(".name").textContent)[0],
    turned: all(".spotlight .flip > :not(.card-back)").length,
    rolling: all(".rolling").length > 0,
    verdict: text(".verdict"),
    gain: text(".rising"),
    clock: Number(text(".seat .seconds").replaceAll("|", "")),
    secrets: {
      seats: text(".seat > :not(.avatar, .shout)") + text(".seat .count"),
      turn: all(".seat").map((it) => it.matches(".on-turn")),
      hand: all(".stack-of, .gob-hand button").map((it) => it.dataset.content ?? it.dataset.key),
      table: text("#centre, #ticker, [data-log], #sideline, .gob-tab"),
      marks: all(".false, [data-mark=caught], [data-mark=honest], .flying, .petal").length,
      lobby: text("#result, #totals-panel, #podium, #heading") + document.body.dataset.screen,
      title: document.title,
      heard: [...heard, ...(window.said ?? [])],
      read: /Pakda|Sach tha|Caught|Honest|win/.test(text("#announcer")),
    },
  });
  const film = (window.film = [frame()]);
  const shoot = () => film.push(frame());
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(shoot).observe(document, everything);
  (function roll() { shoot(); requestAnimationFrame(roll); })();
}"""


def big_screen(phone, party):
    screen = phone(TELEVISION, reduced_motion="no-preference")
    return screen.visit(f"/r/{party.code}/screen/").wait_for_room()


def film(*phones, showing):
    for each in phones:
        expect(each.page.locator(showing).first).to_be_visible()
        expect(each.page.locator(".flying")).to_have_count(0)
        each.page.mouse.click(1, 1)  # Allows sound.
        each.page.evaluate(FILM)


def watched(phone, caller):
    """Check the order of things. Gives the frames up to the verdict, and the first one after."""
    phone.page.wait_for_function("() => film.some((it) => it.showdown) && !film.at(-1).showdown")
    first, *frames = phone.page.evaluate("film")
    staged = [each for each in frames if each["showdown"]]
    verdict = next(each for each in frames if each["verdict"])
    early = frames[: frames.index(verdict)]
    for each in early:
        assert each["secrets"] == first["secrets"]
    assert all(caller.name in each["showdown"] for each in staged)
    assert (staged[0]["shouter"], staged[0]["turned"], early[-1]["turned"] > 0) == (
        caller.name,
        0,
        True,
    )
    assert verdict["secrets"]["seats"] == first["secrets"]["seats"]
    over = frames[frames.index(staged[-1]) + 1 :]
    assert over[-1]["secrets"]["table"] != first["secrets"]["table"]
    return [each for each in early if each["showdown"]], over[-1]


def test_a_caught_lie_is_staged_with_the_crowd_on_phones_and_the_big_screen(phone, gather):
    party = gather(4).start()
    liar = party.on_turn
    caller = after(party, liar)
    still = phone()
    still.context.add_init_script(VOICES)
    still.context.add_cookies([{"name": "mandli_large", "value": "on", "url": still.origin}])
    phones = [sit_as(phone(reduced_motion="no-preference"), caller), sit_as(still, liar)]
    phones.append(big_screen(phone, party))
    still.page.wait_for_function("() => said.length")
    lie(party)
    for player, guess in zip(set(party.players) - {liar, caller}, (True, False), strict=True):
        player.do("guess", event=1, lie=guess)
    still.page.wait_for_function("() => said.join().includes('says')")
    # Its next words would be whose turn it is, which is no secret.
    still.page.evaluate("said.push = (line) => /turn/.test(line) || [].push.call(said, line)")
    film(*phones, showing=".heap-count")
    party.move("call")
    for each in phones:
        staged, over = watched(each, caller)
        assert any("1 of 2 said Jhooth" in it["showdown"] and not it["turned"] for it in staged)
        assert not any(it["rolling"] for it in staged)
        frames = each.page.evaluate("film")
        released = next(it for it in frames if it["verdict"] and not it["showdown"])
        assert (released["gain"], released["clock"] >= 120) == ("+2", True)
        assert "sawtooth" in over["secrets"]["heard"]
    assert "buzz" in phones[0].page.evaluate("film.at(-1).secrets.heard")


def test_a_call_that_ends_the_round_gets_the_roll_and_then_each_learns_their_lies(phone, gather):
    party = gather()
    party.host.do("settings", play_to_rounds=1)
    winner, lies = party.start().on_turn, 0
    while len(hand := winner.round["hand"]) > 1:
        cards = hand[: min(4, len(hand) - 1)]
        lies += any(rank_of(card) != "K" for card in cards)
        party.move("play", cards=cards, rank="K")
        party.move("pass")
        party.move("pass")
    caller = after(party, winner)
    me, screen = sit_as(phone(), winner), big_screen(phone, party)
    party.move("play", cards=hand, rank=rank_of(hand[0]))
    film(me, screen, showing=".gloss.urgent")
    party.move("call")
    for each in (me, screen):
        staged, over = watched(each, caller)
        assert any(it["rolling"] for it in staged)
        assert over["secrets"]["lobby"].endswith("lobby")
    expect(me.page.locator("#lies")).to_contain_text(f"You got away with {lies} lie")
    expect(screen.page.locator("#lies")).to_be_empty()
    me.tap("Tell the table")
    for each in (screen, me):
        expect(each.page.locator("#lies")).to_contain_text(f"{winner.name} got away with {lies} ")
    me.page.reload()
    expect(me.page.locator("#lies")).to_contain_text(f"{winner.name} got away with {lies} ")
    expect(me.button("Tell the table")).to_have_count(0)


def test_an_accusation_is_staged_alike(phone, gather):
    party = gather(4, game="game-of-bluffs")
    table = Programs(party).deal()
    accused = party[table.play_off_suit()]
    snitch = after(party, table.on_turn)
    phones = [phone().become(accused), big_screen(phone, party)]
    film(*phones, showing="[data-mark=doubt]")
    before = table.round["clocks"][0]["ms_total"]
    table.answer(snitch, {"action": "accuse", "seat": accused.round["you"]})
    assert table.round["clocks"][0]["ms_total"] == before + 3000
    for each in phones:
        watched(each, snitch)
        expect(each.page.locator("[data-mark=doubt]")).to_have_count(0)
