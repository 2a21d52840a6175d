// The kinds of control in the host's sheet.

import { el } from "../lib/dom.js";

/** @typedef {import("../lib/dom.js").Child} Child */
/** @typedef {import("../lib/dom.js").Attributes} Attributes */
/** @typedef {{value: string | number, label: string, detail?: string, disabled?: boolean}} Choice */

/** @param {Child[]} title @param {Attributes} attributes @param {(on: boolean) => unknown} changed */
export function toggle(title, attributes, changed) {
  const field = el("input", { type: "checkbox", role: "switch", ...attributes });
  field.onchange = ({ target }) => changed(/** @type {HTMLInputElement} */ (target).checked);
  return setting(title, field);
}

/**
 * @param {Child[]} title @param {Attributes} attributes @param {Choice[]} choices
 * @param {unknown} chosen @param {(value: string) => unknown} changed
 */
export function list(title, attributes, choices, chosen, changed) {
  const options = choices.map(({ value, label }) =>
    el("option", { value, "data-key": value, selected: `${value}` === `${chosen}` }, label),
  );
  return setting(
    title,
    onChoice(el("select", { class: "field", ...attributes }, ...options), changed),
  );
}

/**
 * All in sight, so that none is the lesser choice.
 * @param {Child[]} title @param {string} name @param {Choice[]} choices @param {unknown} chosen
 * @param {(value: string) => unknown} changed
 */
export function sideBySide(title, name, choices, chosen, changed) {
  const buttons = choices.map(({ value, label, detail, disabled }) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name, value, disabled, checked: value === chosen }),
      el("span", {}, el("b", {}, label), detail),
    ),
  );
  const legend = el("legend", { class: "label" }, ...title);
  const group = el("fieldset", { class: "choices", "data-key": name }, legend, ...buttons);
  return onChoice(group, changed);
}

/**
 * The same choices as the home page has, from a `<template>`.
 * @param {HTMLElement} template @param {string} chosen @param {(value: string) => unknown} changed
 */
export function asAtHome(template, chosen, changed) {
  const { content } = /** @type {HTMLTemplateElement} */ (template);
  const group = /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
  for (const radio of group.querySelectorAll("input"))
    radio.defaultChecked = radio.value === chosen;
  return onChoice(group, changed);
}

/** @param {HTMLElement} control @param {(value: string) => unknown} changed */
function onChoice(control, changed) {
  control.onchange = ({ target }) => changed(/** @type {HTMLInputElement} */ (target).value);
  return control;
}

/** @param {Child[]} title @param {HTMLElement} field */
function setting(title, field) {
  const about = { class: "setting", "data-key": field.getAttribute("name") };
  return el("label", about, el("span", {}, ...title), field);
}
