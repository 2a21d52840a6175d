// A region is a part of the page that one function draws from the state, after every change.
// Only what differs is touched, so focus, an open fold and the thing under a finger all stay.

import { eachApart } from "./apart.js";
import { byId, el } from "./dom.js";
import { reloadScripts } from "./reload.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {Child | Child[]} Content */
/** @import { Room } from "../types.js" */

/** @type {(() => void)[]} */
const regions = [];

/**
 * The element has the class `region`, which hides it while `view` gives nothing.
 * @param {import("../room/session.js").Session} session @param {string} id
 * @param {(room: Room) => Content} view
 */
export function region(session, id, view) {
  const place = byId(id);
  const update = () => session.room && draw(place, view(session.room));
  regions.push(update);
  session.watch(update);
}

/** For a change that is no message from the server: a timer, a fetch or a reader's own choice. */
export function redrawRegions() {
  eachApart(regions, (update) => update());
}

/**
 * For a part that most visits never need. The first call of what this gives starts the fetch, and
 * gives nothing. The regions are drawn again when the part has arrived.
 * @template Part @param {() => Promise<Part>} load
 */
export function onDemand(load) {
  /** @type {Part | undefined} */
  let part;
  let isAsked = false;
  return () => {
    if (!isAsked) {
      isAsked = true;
      load().then((loaded) => {
        part = loaded;
        redrawRegions();
      }, reloadScripts);
    }
    return part;
  };
}

/** @param {Element} place @param {Content} content */
export function draw(place, content) {
  matchChildren(place, el("div", {}, ...[content].flat()));
}

/**
 * @param {import("./dom.js").Attributes} attributes With an `id` or a `data-key`.
 * @param {() => unknown} tapped Not called while it is `aria-disabled`. @param {Child[]} label
 */
export function button(attributes, tapped, ...label) {
  const made = el("button", { class: "button", type: "button", ...attributes }, ...label);
  if (attributes["aria-disabled"] !== "true") made.onclick = () => void tapped();
  return made;
}

/** @param {Node} node */
function identity(node) {
  const key = node instanceof Element && (node.id || node.getAttribute("data-key"));
  return `${node.nodeName} ${key || ""}`;
}

/** @param {Node} shown @param {Node} wanted */
function matchChildren(shown, wanted) {
  const spare = [...shown.childNodes];
  const children = [...wanted.childNodes].map((child) => {
    const index = spare.findIndex((each) => identity(each) === identity(child));
    return index < 0 ? child : match(spare.splice(index, 1)[0], child);
  });
  for (const child of spare) child.remove();
  const focused = document.activeElement;
  children.forEach((child, index) => {
    const there = shown.childNodes[index] ?? null;
    if (there !== child) shown.insertBefore(child, there);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus();
}

/** @param {ChildNode} shown @param {ChildNode} wanted */
function match(shown, wanted) {
  if (shown instanceof Element && wanted instanceof Element) {
    for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
      matchAttribute(shown, name, wanted.getAttribute(name));
    }
    const { onclick, onchange } = /** @type {HTMLElement} */ (wanted);
    Object.assign(shown, { onclick, onchange });
    matchChildren(shown, wanted);
  } else if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
  return shown;
}

/** @param {Element} element @param {string} name @param {string | null} value */
function matchAttribute(element, name, value) {
  if (name === "open" || element.getAttribute(name) === value) return;
  // The Content Security Policy refuses styles that are set as an attribute.
  if (name === "style") /** @type {HTMLElement} */ (element).style.cssText = value ?? "";
  else if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
  // A field follows only a change of its setting, so other news cannot flick back a choice on its way.
  if (name === "checked" || name === "selected") Object.assign(element, { [name]: value !== null });
}
