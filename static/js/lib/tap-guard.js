// The second half of a double tap must not land on what the first half brought: a sheet, the
// button that was under a sheet, the next screen or the next page. Whatever was already within
// reach of the finger can be tapped as fast as anyone likes, and keys are never held back.

import { tabMemory } from "./tab-memory.js";

const DOUBLE_TAP_MS = 500;
const REACH_PX = 40;
const CONTROLS = "a, button, input, label, select, summary, textarea";
/** Where to look for a part of a control that nothing covers, in fractions of its size. */
const SPOTS = [0.5, 0.15, 0.85];

/** @typedef {{control: Element, key: string | null, parent: Element | null}} Seen */
/** @typedef {{x: number, y: number, at: number, seen: Seen[]}} Tap `seen` was there before it. */

export function guardTaps() {
  const memory = tabMemory("tap", () => "");
  /** @type {Tap | undefined} */
  let last;
  /** @type {Tap | undefined} */
  let pressing;
  /** @type {Tap | undefined} The tap that the present one may be the second half of. */
  let first;
  /** @type {HTMLElement[]} */
  let held = [];
  /**
   * What was out of reach in the latest frame since the tap. No finger is on its way to those, but
   * a test driver can scroll to one and click it before the next frame.
   * @type {Element[]}
   */
  let distant = [];
  let frame = 0;

  /** Holding controls keeps them from looking pressed, and makes a test driver wait for them. */
  function hold() {
    for (const control of held) control.style.removeProperty("pointer-events");
    cancelAnimationFrame(frame);
    const tap = last && performance.now() - last.at < DOUBLE_TAP_MS && last;
    const shown = tap ? shownControls() : [];
    held = shown.filter((control) => tap && isRevealed(control, tap));
    distant = shown.filter((control) => tap && !isAt(control, tap));
    for (const control of held) control.style.setProperty("pointer-events", "none");
    frame = tap ? requestAnimationFrame(hold) : 0;
  }

  /** @param {MouseEvent} event */
  function stopIfRepeat(event) {
    // A tap beside a sheet would close it.
    const control = /** @type {Element} */ (event.target).closest?.(`${CONTROLS}, dialog`);
    const isKey = event.type === "click" && event.detail === 0;
    // A screen reader's click comes with no press, so `first` may be from long ago.
    const isLate = !last || event.timeStamp - last.at >= DOUBLE_TAP_MS;
    if (!first || !control || isKey || isLate || !isRevealed(control, first)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @param {PointerEvent} event Dated by the touch, however late a busy phone gets to it. */
  function press(event) {
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const target = /** @type {Element} */ (event.target);
    const isNear =
      last &&
      Math.hypot(x - last.x, y - last.y) < REACH_PX &&
      !distant.some((control) => control.contains(target));
    first = last && isNear && at - last.at < DOUBLE_TAP_MS ? last : undefined;
    last = first;
    hold();
    const sheet = target.closest?.("dialog");
    const near = shownControls().filter((control) => isAt(control, { x, y }));
    const seen = [...near.filter(isUncovered), ...(sheet ? [sheet] : [])]
      .filter((control) => !(first && isRevealed(control, first)))
      .map((control) => ({ control, key: keyOf(control), parent: control.parentElement }));
    pressing = { x, y, at, seen };
    stopIfRepeat(event);
  }

  /** @param {PointerEvent} event */
  function lift({ timeStamp }) {
    last = pressing && { ...pressing, at: timeStamp };
    distant = [];
    frame ||= requestAnimationFrame(hold);
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener("mousedown", stopIfRepeat, true);
  addEventListener("click", stopIfRepeat, true);
  addEventListener("pagehide", () => {
    memory.remember(last && { ...last, at: performance.timeOrigin + last.at, seen: [] });
  });
  const carried = /** @type {Tap | null | undefined} */ (memory.recall());
  if (carried) last = { ...carried, at: Math.min(0, carried.at - performance.timeOrigin) };
  hold();
}

function shownControls() {
  const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]);
  return controls.filter((control) => control.offsetWidth > 0);
}

/** @param {Element} control @param {{x: number, y: number}} point */
function isAt(control, { x, y }) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)) < REACH_PX;
}

/** @param {Element} control @param {Tap} tap */
function isRevealed(control, tap) {
  return isNew(control, tap) && (control.matches("dialog") || isAt(control, tap));
}

/** @param {Element} control */
function isUncovered(control) {
  const { x, y, width, height } = control.getBoundingClientRect();
  return SPOTS.some((across) =>
    SPOTS.some((down) =>
      control.contains(document.elementFromPoint(x + across * width, y + down * height)),
    ),
  );
}

/** @param {Element} control */
function keyOf(control) {
  return control.getAttribute("data-key");
}

/** A control that is drawn again with the same key is the same. @param {Element} now @param {Tap} tap */
function isNew(now, { seen }) {
  return !seen.some(
    ({ control, key, parent }) =>
      // A label passes its tap on to the field inside it.
      (control.matches("label") ? control.contains(now) : control === now) ||
      (key !== null && key === keyOf(now) && parent === now.parentElement),
  );
}
