// The people round the table, and the countdown on whoever is deciding.

import { all, byId, el, icon, setText } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { avatar, longerClock, nameLabel } from "./avatar.js";
import { placeOnRing } from "./ring.js";

/** @import { Round } from "../types.js" */
/** @import { Session } from "./session.js" */

const HURRY_MS = 5000;

export class Seats {
  #list;
  #session;
  #arrangedFor = "";
  /** @type {ReturnType<typeof makeSeat>[]} */
  #seats = [];

  /**
   * @param {HTMLElement} list
   * @param {Pick<Session, "game" | "isStaging" | "live" | "room" | "roundReceivedAt" | "seated">} session
   */
  constructor(list, session) {
    this.#list = list;
    this.#session = session;
    setInterval(() => this.#tick(), 200);
  }

  /** @param {number} seat */
  element(seat) {
    return this.#seats[seat].face;
  }

  /**
   * Seat everyone clockwise from the viewer, who is at the bottom.
   * @param {Round} round
   */
  arrange(round) {
    const count = round.seats.length;
    this.#arrangedFor = this.#looks(round);
    this.#seats = round.seats.map((_, seat) => makeSeat(this.#session.seated(seat)));
    const inOrder = this.#seats.map(
      (_, step) => this.#seats[((round.you ?? 0) + step) % count].item,
    );
    for (const [step, item] of inOrder.entries()) placeOnRing(item, step, count);
    this.#list.replaceChildren(...inOrder);
  }

  /** @param {Round} round */
  show(round) {
    // A rename shows at once, even in the middle of a round.
    if (this.#arrangedFor !== this.#looks(round)) this.arrange(round);
    this.#seats.forEach(({ item, count, note, moon, spoken, extra }, seat) => {
      const { cards, left } = round.seats[seat];
      const away = !left && !this.#session.seated(seat).online;
      const onTurn = round.clocks.some((clock) => clock.seat === seat);
      item.classList.toggle("left", left);
      item.classList.toggle("away", away);
      item.classList.toggle("on-turn", onTurn);
      moon.toggleAttribute("hidden", !away);
      setText(count, String(cards));
      setText(extra, left ? "" : longerClock(this.#session.seated(seat)));
      const minded = away && this.#session.room?.settings.mind_seats;
      const gameNote = this.#session.game?.seatNote(round, seat) ?? "";
      const gone = this.#session.room?.night ? gettext("Sat down") : gettext("Left");
      setText(note, left ? gone : minded ? gettext("Bot") : gameNote);
      const facts = [
        seat === round.you && gettext("You"),
        !left && ngettext("%(count)s card", "%(count)s cards", cards),
        this.#session.seated(seat).bot && gettext("Bot"),
        away && gettext("Away"),
        onTurn && gettext("On turn"),
      ];
      setText(spoken, facts.filter(Boolean).join(", "));
    });
    this.#tick();
  }

  /** @param {Round} round */
  #looks(round) {
    const people = round.seats.map((_, seat) => this.#session.seated(seat));
    return JSON.stringify(people.map(({ name, colour, face }) => [name, colour, face]));
  }

  #tick() {
    const { live, roundReceivedAt, isStaging } = this.#session;
    if (!live || isStaging) return;
    const elapsed = live.paused ? 0 : performance.now() - roundReceivedAt;
    this.#seats.forEach(({ item, seconds }, seat) => {
      const clock = live.clocks.find((each) => each.seat === seat);
      const left = Math.max(0, (clock?.ms_left ?? 0) - elapsed);
      const figure = clock ? String(Math.ceil(left / 1000)) : "";
      setText(seconds, figure);
      if (!clock) return;
      // In hundredths, because each change restyles the whole hand.
      const fraction = (left / clock.ms_total).toFixed(2);
      item.style.setProperty("--time-left", fraction);
      item.classList.toggle("hurry", left < HURRY_MS);
      if (seat !== live.you) return;
      byId("controls").style.setProperty("--my-time-left", fraction);
      for (const cue of all(".turn-cue")) cue.setAttribute("data-seconds", figure);
    });
  }
}

/** @param {import("../types.js").Person} person */
function makeSeat(person) {
  const count = el("span", { class: "count" });
  const seconds = el("span", { class: "seconds" });
  const moon = icon("away");
  const note = el("span", { class: "note" });
  const spoken = el("span", { class: "unseen" });
  const extra = el("span", { class: "longer-clock" });
  const face = avatar(person, count, seconds, moon);
  const item = el("li", { class: "seat" }, face, nameLabel(person.name), extra, spoken, note);
  return { item, face, count, seconds, moon, note, spoken, extra };
}
