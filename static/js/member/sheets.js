// Dialogs that slide up from the bottom.

import { all, byId, el, setText } from "../lib/dom.js";

/** @param {string} id */
const sheet = (id) => /** @type {HTMLDialogElement} */ (byId(id));

export function wireSheets() {
  addEventListener("click", ({ target }) => {
    const id = /** @type {Element} */ (target).closest("[data-opens]")?.getAttribute("data-opens");
    if (id) openSheet(id);
  });
  for (const { id } of all("dialog")) {
    const dialog = sheet(id);
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      const box = dialog.getBoundingClientRect();
      const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
      const closer = /** @type {Element} */ (target).closest("[data-closes]");
      if (closer || (target === dialog && outside)) dialog.close();
    });
  }
}

/** @param {string} id */
export function openSheet(id) {
  closeSheets();
  sheet(id).showModal();
}

/** But not under somebody who is typing, whose next taps would land on the table. */
export function closeSheets() {
  const box = /** @type {HTMLInputElement | null} */ (document.querySelector(".typing :focus"));
  for (const { id } of all("dialog[open]")) {
    if (!(box?.value && sheet(id).contains(box))) sheet(id).close();
  }
}

/**
 * @param {string} title @param {string} detail
 * @param {{label: string, danger?: boolean, chosen: () => void}[]} answers
 */
export function ask(title, detail, answers) {
  setText(byId("question-title"), title);
  setText(byId("question-detail"), detail);
  const buttons = answers.map(({ label, danger, chosen }) => {
    const button = el("button", { class: danger ? "danger button" : "button" }, label);
    button.addEventListener("click", () => {
      sheet("question").close();
      chosen();
    });
    return button;
  });
  byId("question-answers").replaceChildren(...buttons);
  sheet("question").showModal();
}
