// Decoration only: the page is already in its new state, and nothing here takes a tap.

import { el } from "./dom.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export function moving() {
  return !reduced.matches && !document.hidden;
}

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
export function animate(element, frames, timing) {
  if (!moving()) return null;
  return element.animate(frames, { easing: "ease-out", fill: "backwards", ...timing });
}

/**
 * Put an element on the page for the length of its animation.
 * @param {HTMLElement} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing
 */
export function flash(element, frames, timing) {
  if (!moving()) return;
  document.body.append(element);
  const remove = () => element.remove();
  animate(element, frames, timing)?.finished.then(remove, remove);
}

/** @typedef {{x: number, y: number}} Point */

/** @param {Element} element @returns {Point} */
export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {Point} from @param {Point} to @param {number} count @param {number} delay */
export function flyCards(from, to, count, delay = 0) {
  /** @param {Point} point @param {number} turn */
  const at = ({ x, y }, turn) => `translate(${x - 17}px, ${y - 24}px) rotate(${turn}deg)`;
  for (let card = 0; card < Math.min(count, 10); card++) {
    const frames = [
      { transform: at(from, 0), opacity: 0 },
      { opacity: 1, offset: 0.1 },
      { opacity: 1, offset: 0.85 },
      { transform: at(to, 160 + card * 25), opacity: 0 },
    ];
    flash(el("i", { class: "card-back flying" }), frames, {
      duration: 420,
      delay: delay + card * 55,
    });
  }
}

/** @param {Element} element @param {number} delay */
export function pop(element, delay = 0) {
  const frames = [
    { transform: "scale(1.7)", opacity: 0 },
    { transform: "scale(0.95)", opacity: 1, offset: 0.7 },
    {},
  ];
  animate(element, frames, { duration: 260, delay });
}

/** @param {number} delay */
export function showerPetals(delay) {
  for (let count = 0; count < 28; count++) {
    const petal = el("i", { class: "petal" });
    petal.style.left = `${Math.random() * 100}%`;
    const fall = `translate(${Math.random() * 80 - 40}px, 105vh) rotate(${Math.random() * 900}deg)`;
    flash(petal, [{}, { transform: fall }], {
      duration: 1800 + Math.random() * 1200,
      delay: delay + Math.random() * 700,
      easing: "ease-in",
    });
  }
}
