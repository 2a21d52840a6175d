// The end of an evening: who won it, its awards, and when the next one is.

import { celebrate } from "../effects/celebration.js";
import { byId, el, icon, outdated, setText } from "../lib/dom.js";
import { gettext, isolate, ngettext } from "../lib/i18n.js";
import { moving, showerPetals } from "../lib/motion.js";
import { avatar } from "../room/avatar.js";
import { announce } from "../room/notices.js";
import { msSinceEnd } from "../room/result.js";
import { TITLES } from "../room/screens.js";
import { isTonight } from "../room/totals.js";
import { dayAndTime } from "./dates.js";

/** @import { AwardEntry, Champion, Standing } from "../messages.js" */
/** @import { Session } from "../room/session.js" */

const STEPS = 3;
const FACES = 3;
const LAST_RESULT_MS = 4000;

/** @param {Session} session */
export function run(session) {
  const panel = byId("podium");
  session.watch(({ evening, plan }) => {
    const podium = !session.live && isTonight(session) ? evening?.podium : null;
    const wasHidden = panel.hidden;
    panel.hidden = !podium;
    if (!podium || !evening) return;
    const when = plan && dayAndTime(plan.starts);
    setText(byId("podium-next"), when ? gettext("Next evening: %(when)s", { when }) : "");
    if (!outdated(panel, evening) && !wasHidden) return;
    const people = evening.standings.filter(({ bot }) => !bot);
    const winners = people.filter(({ member }) => podium.winners.includes(member));
    setText(byId("podium-title"), headline(winners));
    byId("podium-champion").replaceChildren(...crown(podium.champion));
    byId("podium-steps").replaceChildren(...steps(winners.length > 0 ? people : []));
    byId("podium-awards").replaceChildren(...podium.awards.flatMap(award));
    byId("podium-bots").hidden = people.length === evening.standings.length;
    if (!wasHidden) return;
    announce(`${byId("podium-champion").textContent} ${headline(winners)}`.trim());
    reveal(session, panel, podium.winners);
  });
}

/**
 * A round that has only just ended keeps the screen for its own result first.
 * @param {Session} session @param {HTMLElement} panel @param {number[]} winners
 */
function reveal(session, panel, winners) {
  const delay = moving() ? Math.max(0, LAST_RESULT_MS - msSinceEnd(session)) : 0;
  panel.classList.remove("revealed");
  if (delay) byId("result").scrollIntoView();
  setTimeout(() => {
    if (panel.hidden) return;
    panel.classList.add("revealed");
    panel.parentElement?.scrollTo({ top: 0, behavior: moving() ? "smooth" : "auto" });
    showerPetals(0);
    celebrate(session, winners);
  }, delay);
}

/** @param {Standing[]} winners */
function headline(winners) {
  if (winners.length === 0) return gettext("The evening is over.");
  const name = winners.map((each) => isolate(each.name)).join(", ");
  return ngettext("%(name)s wins the evening!", "%(name)s win the evening!", winners.length, {
    name,
  });
}

/** A season's last evening. @param {Champion | null} champion */
function crown(champion) {
  if (!champion) return [];
  const title = gettext("Champion of season %(number)s", { number: champion.season });
  const points = ngettext("%(count)s point", "%(count)s points", champion.points);
  const names = champion.names.map(isolate).join(", ");
  return [
    icon("crown"),
    el("span", {}, title),
    " ",
    el("b", {}, names),
    " ",
    el("span", {}, points),
  ];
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
