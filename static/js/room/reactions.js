import { all, el } from "../lib/dom.js";
import { gettext, isolate } from "../lib/i18n.js";
import { centreOf, pop } from "../lib/motion.js";
import { announce } from "./notices.js";

const SHOWN_MS = 2600;

/** @type {Record<import("../messages.js").Reaction["reaction"], string>} */
export const REACTIONS = {
  really: `🤨 ${gettext("Sach mein?")}`,
  liar: `🤥 ${gettext("Jhootha!")}`,
  bravo: `👏 ${gettext("Wah wah!")}`,
  hurry: `⏳ ${gettext("Jaldi karo!")}`,
  laugh: `😂 ${gettext("Ha ha!")}`,
  oh_no: `🙈 ${gettext("Arre yaar!")}`,
};

/** @param {import("./session.js").Session} session */
export function showReactions(session) {
  session.on("reaction", ({ member, reaction }) => {
    if (!(reaction in REACTIONS)) return;
    const signed = `${isolate(session.person(member).name)}: ${REACTIONS[reaction]}`;
    const seat = session.live && all(`#seats [data-member="${member}"]`)[0];
    const words = seat ? REACTIONS[reaction] : signed;
    const bubble = el("p", { class: "bubble", "aria-hidden": "true" }, words);
    document.body.append(bubble);
    const { x, y } = seat ? centreOf(seat) : { x: innerWidth / 2, y: 100 + Math.random() * 60 };
    const furthest = innerWidth - bubble.offsetWidth - 4;
    bubble.style.left = `${Math.max(4, Math.min(furthest, x - bubble.offsetWidth / 2))}px`;
    bubble.style.top = `${y - 52}px`;
    pop(bubble);
    setTimeout(() => bubble.remove(), SHOWN_MS);
    announce(signed);
  });
}
