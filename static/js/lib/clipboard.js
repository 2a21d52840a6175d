import { gettext } from "./i18n.js";

/** @param {HTMLElement} field An input. @returns {Promise<string>} What to tell the person. */
export async function copyLink(field) {
  return (await copy(field)) ? gettext("Link copied") : gettext("Hold the link to copy it.");
}

/** @param {HTMLElement} element */
async function copy(element) {
  const field = /** @type {HTMLInputElement} */ (element);
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no clipboard API.
    field.select();
    return document.execCommand("copy");
  }
}
