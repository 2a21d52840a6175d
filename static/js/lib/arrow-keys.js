import { all } from "./dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/**
 * Make a group of buttons one tab stop, with arrows moving inside it.
 * @param {HTMLElement} group
 * @returns {(stop?: HTMLElement) => void} Call it when the buttons change, to keep a stop.
 */
export function useArrowKeys(group) {
  const shown = () => all("button:not([hidden])", group);

  /** @param {HTMLElement} [stop] */
  function setStop(stop) {
    const buttons = shown();
    const chosen = stop ?? buttons.find((button) => button.tabIndex === 0) ?? buttons[0];
    for (const button of all("button", group)) button.tabIndex = button === chosen ? 0 : -1;
  }

  group.addEventListener("focusin", ({ target }) => setStop(/** @type {HTMLElement} */ (target)));
  group.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const buttons = shown();
    const here = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    buttons.at((here + STEPS[event.key]) % buttons.length)?.focus();
  });
  return setStop;
}
