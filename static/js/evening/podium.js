// The end of an evening: who won it, its awards, and when the next one is.

import { celebrate } from "../effects/celebration.js";
import { byId, el, icon } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { showerPetals } from "../lib/motion.js";
import { redrawRegions, region } from "../lib/region.js";
import { avatar } from "../room/avatar.js";
import { announce } from "../room/notices.js";
import { TITLES } from "../room/screens.js";
import { msUntilPodium, viewOf } from "../room/view.js";
import { dayAndTime } from "./dates.js";
import { nightPanel, stoodLast } from "./night.js";
import { recapLink } from "./recap-link.js";

/** @import { AwardEntry, Champion, EveningEntry, Podium, Standing } from "../messages.js" */
/** @import { Session } from "../room/session.js" */

const STEPS = 3;
const FACES = 3;

/** @param {Session} session */
export function showPodium(session) {
  let wasShown = false;
  let timer = 0;

  function reveal() {
    const wait = msUntilPodium(session);
    clearTimeout(timer);
    if (wait > 0 && wait < Infinity) timer = setTimeout(reveal, wait);
    const isNew = wait === 0 && !wasShown;
    wasShown = wait === 0;
    const { evening, night } = session.room ?? {};
    if (!isNew || !evening?.podium) return;
    redrawRegions();
    byId("ending").parentElement?.scrollTo(0, 0);
    if (night?.over) announce(stoodLast(night, session));
    if (evening.podium.champion) announce(crown(evening.podium.champion).textContent ?? "");
    announce(headline(winnersOf(evening)));
    showerPetals(0);
    celebrate(session, evening.podium.winners);
  }

  region(session, "ending", ({ evening, night }) => {
    if (viewOf(session) !== "podium" || !evening?.podium) return null;
    return [night?.over && nightPanel(night, session), panel(evening, evening.podium, session)];
  });
  session.watch(reveal);
  reveal();
}

/** @param {EveningEntry} evening @param {Podium} podium @param {Session} session */
function panel(evening, podium, session) {
  const people = evening.standings.filter(({ bot }) => !bot);
  const winners = winnersOf(evening);
  const awards = podium.awards.flatMap(award);
  const plan = session.room?.plan;
  const next = plan && gettext("Next evening: %(when)s", { when: dayAndTime(plan.starts) });
  return el(
    "section",
    { class: "panel podium", id: "podium", "aria-labelledby": "podium-title" },
    podium.champion && crown(podium.champion),
    el("h2", { id: "podium-title" }, headline(winners)),
    winners.length > 0 && el("ol", { class: "steps" }, ...steps(people)),
    people.length < evening.standings.length &&
      el("small", {}, gettext("Bots win no evenings and no awards.")),
    awards.length > 0 && el("ul", { class: "awards" }, ...awards),
    next && el("p", { id: "podium-next" }, next),
    session.me && recapLink(session, "whatsapp button"),
  );
}

/** @param {EveningEntry} evening */
function winnersOf({ standings, podium }) {
  return standings.filter(({ member, bot }) => !bot && podium?.winners.includes(member));
}

/** @param {Standing[]} winners */
function headline(winners) {
  if (winners.length === 0) return gettext("The evening is over.");
  const name = winners.map((each) => isolate(each.name)).join(", ");
  return ngettext("%(name)s wins the evening!", "%(name)s win the evening!", winners.length, {
    name,
  });
}

/** A season's last evening. @param {Champion} champion */
function crown({ season, points, names }) {
  return el(
    "p",
    { id: "podium-champion" },
    icon("crown"),
    el("span", {}, gettext("Champion of season %(number)s", { number: season })),
    " ",
    el("b", {}, names.map(isolate).join(", ")),
    " ",
    el("span", {}, ngettext("%(count)s point", "%(count)s points", points)),
  );
}

/** Equal points share a step. @param {Standing[]} people Best first. */
function steps(people) {
  return people.slice(0, STEPS).flatMap(({ place, points }, index) => {
    if (people[index - 1]?.place === place) return [];
    const sharing = people.filter((each) => each.place === place);
    const faces = sharing.slice(0, FACES).map((it) => avatar(it, place === 1 && icon("cup")));
    const step = el(
      "span",
      { class: "step" },
      el("b", {}, String(place)),
      ngettext("%(count)s point", "%(count)s points", points),
    );
    const names = sharing.map(({ name }) => isolate(name)).join(", ");
    const huddle = el("span", { class: "faces" }, ...faces);
    return el("li", { "data-place": place }, huddle, el("span", {}, names), step);
  });
}

/** @param {AwardEntry} entry */
function award({ key, names, amount }) {
  if (!(key in TITLES.awards)) return [];
  const [title, one, many] = TITLES.awards[key];
  const holders = el("b", {}, names.map(isolate).join(", "));
  const detail = el("small", {}, ngettext(one, many, amount));
  return [el("li", {}, el("small", {}, title), holders, detail)];
}
