// A decision's buttons, and a box to type in for someone who has the floor.

import { el, isEnabled, outdated, redraw, setEnabled } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";
import { TypingBox } from "../../lib/typing-box.js";
import { sentAnswer } from "./pending.js";

/** @import { Choice, Decision } from "./types.js" */

/** A tap this soon was aimed at whatever was here before. */
const SETTLING_MS = 350;

export class Panel {
  #stage;
  #answered;
  /** @type {Decision | null} */
  #decision = null;
  #settled = true;
  #timer = 0;
  #typedFor = "";
  #box;
  #buttons = el("div", { class: "gob-choices" });
  #limit = el("small", { role: "status" });
  #field = el("input", {
    class: "field",
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "send",
    placeholder: gettext("Say it aloud, or type it"),
    "aria-label": gettext("Say it aloud, or type it"),
  });
  #form = el(
    "form",
    { class: "gob-typing" },
    this.#field,
    el("button", { class: "button" }, gettext("Send")),
    this.#limit,
    el("small", {}, gettext("The table sees it. The server never stores it.")),
  );
  element = el("div", { class: "gob-panel" }, this.#form, this.#buttons);

  /** @param {import("../../types.js").Stage} stage @param {() => void} answered */
  constructor(stage, answered) {
    this.#stage = stage;
    this.#answered = answered;
    const kept = /** @type {[string, string] | undefined} */ (stage.words?.draft.recall());
    this.#box = new TypingBox(this.#field, this.#limit, () => {
      const { draft } = this.#box;
      stage.words?.draft.remember(draft ? [this.#typedFor, draft] : undefined);
    });
    this.#typedFor = kept?.[0] ?? "";
    this.#box.fill(kept?.[1] ?? "");
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#say();
    });
  }

  /** @param {Decision | null} decision @param {boolean} unasked It came without a tap. */
  show(decision, unasked) {
    if (decision && decision.key !== this.#decision?.key && unasked) this.#settle();
    if (decision?.typing && decision.key !== this.#typedFor) {
      this.#typedFor = decision.key;
      // A question that the clock overtook can still be finished and sent.
      this.#box.fill(this.#decision?.typing ? this.#box.draft : "");
    }
    this.#decision = decision;
    this.element.hidden = !decision;
    this.#form.hidden = !decision?.typing;
    this.#buttons.classList.toggle("paired", decision?.paired === true);
    const choices = decision?.choices ?? [];
    if (outdated(this.#buttons, decision?.key, choices)) {
      redraw(
        this.#buttons,
        choices.map((choice, index) => this.#button(choice, index)),
      );
    }
    const sent = JSON.stringify(sentAnswer(this.#stage) ?? null);
    choices.forEach(({ answer, run }, index) => {
      this.#buttons.children[index].classList.toggle("sent", JSON.stringify(answer) === sent);
      const possible = answer ? this.#stage.canAct() : run !== undefined;
      setEnabled(this.#buttons.children[index], possible && this.#settled);
    });
  }

  /** @param {string} text */
  giveBack(text) {
    this.#box.giveBack([text]);
  }

  #settle() {
    this.#settled = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#settled = true;
      this.show(this.#decision, false);
    }, SETTLING_MS);
  }

  #say() {
    this.#box.sendWith((text) => this.#stage.say(text));
  }

  /** @param {Choice} choice @param {number} index */
  #button({ label, detail, art, tone }, index) {
    const words = el("span", {}, el("bdi", {}, label), detail && el("small", {}, detail));
    const button = el(
      "button",
      { class: `${tone ?? ""} button`, "data-key": `${this.#decision?.key}/${index}` },
      art?.(),
      words,
    );
    button.addEventListener("click", () => isEnabled(button) && this.#choose(index));
    return button;
  }

  /** @param {number} index */
  #choose(index) {
    const decision = this.#decision;
    if (!decision) return;
    const { answer, run, prompt = decision.prompt } = decision.choices[index];
    if (!answer || !prompt) return run?.();
    if (decision.typing && this.#box.isTooLong) return this.#field.focus();
    if (decision.typing) this.#say();
    this.#stage.act(prompt, answer);
    this.#answered();
  }
}
