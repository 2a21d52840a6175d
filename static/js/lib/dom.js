// Everything that people typed reaches the page through these, as text.

import { assetAddress } from "./assets.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

const ISOLATED = /\u2068(.*?)\u2069/u;
const STACKED_MARKS = /(?:\p{M}\p{Cf}*){4}/u;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} name */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));
}

/**
 * Fetch a stylesheet. It settles even if that fails.
 * @param {string} name @param {Record<string, string>} attributes
 * @returns {Promise<boolean>} Whether it arrived.
 */
export function loadStyles(name, attributes = {}) {
  const href = assetAddress(`css/${name}.css`);
  const link = document.head.appendChild(el("link", { rel: "stylesheet", href, ...attributes }));
  return new Promise((settle) => {
    link.onload = () => settle(true);
    link.onerror = () => settle(false);
  });
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {string} selector @param {ParentNode} within */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Leaves equal text alone, which a screen reader would otherwise say again.
 * @param {Element} element @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== plainText(text)) element.replaceChildren(withNamesMarked(text));
}

/**
 * Without the marks of `isolate`.
 * @param {string} text
 */
export function plainText(text) {
  return text.replace(/[\u2068\u2069]/g, "");
}

/**
 * Text that a page translator leaves alone, and that cannot reorder or cover its neighbours.
 * The templates' `as_typed` filter makes the same.
 * @param {string} text @param {string[]} classes @returns {HTMLElement}
 */
export function asTyped(text, ...classes) {
  // Only a tower of accents is clipped, because Urdu can be taller than its line.
  if (STACKED_MARKS.test(text)) classes.push("stacked");
  return el("bdi", { translate: "no", class: classes.join(" ") || null }, plainText(text));
}

/**
 * Unlike `disabled`, this does not take the keyboard's focus away.
 * @param {Element} button @param {boolean} enabled
 */
export function setEnabled(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** @param {Element} button */
export function isEnabled(button) {
  return button.getAttribute("aria-disabled") !== "true";
}

/**
 * Replace a list's children, keeping focus on the one with the same `data-key`.
 * @param {HTMLElement} list @param {Node[]} children
 */
export function redraw(list, children) {
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  list.replaceChildren(...children);
  if (key) all(`[data-key="${key}"]`, list)[0]?.focus();
}

/**
 * @template {Element} Made
 * @param {Made} element @param {Attributes} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : plainText(String(value)));
  }
  for (const child of children) {
    if (child) element.append(typeof child === "string" ? withNamesMarked(child) : child);
  }
  return element;
}

/** @param {string} text @returns {Node | string} */
function withNamesMarked(text) {
  const parts = text.split(ISOLATED).map((part, index) => (index % 2 ? asTyped(part) : part));
  // In one element, or a flex or grid parent would lay out each part of the sentence by itself.
  return parts.length > 1 ? el("span", {}, ...parts) : text;
}

/**
 * Whether an element needs drawing again. The room shows the same round many times over, and
 * redrawing would take away focus, or the very thing under a finger.
 * @param {HTMLElement} element @param {unknown[]} facts All that its content depends on.
 */
export function outdated(element, ...facts) {
  const wanted = JSON.stringify(facts);
  const stale = drawn.get(element) !== wanted;
  drawn.set(element, wanted);
  return stale;
}

/** @type {WeakMap<HTMLElement, string>} */
const drawn = new WeakMap();
