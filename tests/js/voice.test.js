import assert from "node:assert/strict";
import { test } from "node:test";
import { timePasses } from "./page.js";

const load = (name) => import(`../../static/js/voice/${name}.js`);
const { Paths } = await load("paths");
const { companyOf, Sofa } = await load("sofa");
const { callerStatuses } = await load("faces");
const { Tab } = await load("memory");

const caller = (member, more) => ({
  member,
  tab: "a",
  mic: "on",
  may_speak: true,
  fallback: true,
  sofa: null,
  carries: true,
  hears: true,
  ...more,
});

test("a sofa that has followed no roster is never on offer", () => {
  const sofa = new Sofa();
  timePasses(60_000);
  assert.equal(sofa.isOnOffer, false);
});

test("a silent sofa is offered only once its carrier has had time to reload", () => {
  const sofa = Object.assign(new Sofa(), { name: "s", carries: false });
  const offeredAfter = (ms, others, inVoice = true) => {
    sofa.follow(others, inVoice);
    timePasses(ms);
    return sofa.isOnOffer;
  };
  assert.equal(offeredAfter(5000, [caller(2, { sofa: "s" })]), false);
  assert.equal(offeredAfter(3000, [caller(3, { sofa: "other" })]), false);
  assert.equal(offeredAfter(10, []), true);
  assert.equal(offeredAfter(5000, [], false), false);
});

test("people with no sofa are not each other's company", () => {
  const callers = [caller(1, { sofa: "s" }), caller(2, { sofa: "s" }), caller(3), caller(4)];
  assert.deepEqual([companyOf(callers, 1), companyOf(callers, 3)], [[callers[1]], []]);
});

test("voice is taken back from another tab only once that has had time to reload", () => {
  const tab = new Tab();
  tab.follow([caller(1, { tab: tab.name }), caller(2)], 1);
  assert.equal(tab.hasRival, false);
  tab.follow([caller(1)], 1);
  tab.follow([], 1);
  timePasses(4000);
  assert.equal(tab.mayTakeBack, false);
  timePasses(10);
  assert.equal(tab.mayTakeBack, true);
});

/** Member 1's paths to peers in the given states, recording whom the server is asked to relay. */
function pathsTo(callers, peers, allowed = true) {
  const roster = { callers, fallback: allowed, listeners: [] };
  const paths = new Paths({ me: 1, roster, microphone: {}, sofa: {}, speaker: {} }, {}, () => {});
  let relayed = [];
  paths.fallback = {
    follow: (members) => {
      relayed = members;
    },
    brings: (member) => relayed.includes(member),
  };
  paths.mesh.startSignalling([], false);
  callers.forEach((each, at) => {
    paths.mesh.peers.set(each.member, { caller: each, transmit() {}, ...peers[at] });
  });
  paths.follow();
  return { relayed, states: paths.states().map(({ state }) => state) };
}

const cutOff = { state: "unreachable", needsFallback: true };

test("the server relays only those whom WebRTC cannot reach, if their page can do it", () => {
  const callers = [caller(2), caller(3), caller(4), caller(5, { fallback: false })];
  assert.deepEqual(
    pathsTo(callers, [{ state: "connected" }, { state: "connecting" }, cutOff, cutOff]),
    {
      relayed: [4],
      states: ["connected", "connecting", "connected", "unreachable"],
    },
  );
});

test("a server with the fallback turned off is asked for nothing", () => {
  assert.deepEqual(pathsTo([caller(2)], [cutOff], false), { relayed: [], states: ["unreachable"] });
});

test("each caller is shown by what matters most about them", () => {
  const callers = [caller(1), caller(2), caller(3), caller(4), caller(5, { carries: false })];
  const states = callers
    .slice(1)
    .map((each) => ({ caller: each, state: each.member > 3 ? "unreachable" : "connected" }));
  const call = {
    me: 1,
    place: "in",
    roster: { callers },
    microphone: { state: "muted" },
    speaker: { hears: (member) => member !== 3 },
    paths: { states: () => states },
  };
  assert.deepEqual(
    [...callerStatuses(call).values()],
    ["muted", "on", "silenced", "unreachable", "sofa"],
  );
});

test("someone whose speaker is off is shown so, whatever their mic or sofa", () => {
  const callers = [{}, { mic: "listening" }, { carries: false }].map((more, member) =>
    caller(member, { hears: false, ...more }),
  );
  const statuses = callerStatuses({ me: 9, place: "out", roster: { callers } });
  assert.deepEqual([...statuses.values()], ["deafened", "deafened", "deafened"]);
});
