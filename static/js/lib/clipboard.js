import { gettext } from "./i18n.js";

/** @param {HTMLElement} element An input. @returns {Promise<string>} What to tell the person. */
export async function copyLink(element) {
  const field = /** @type {HTMLInputElement} */ (element);
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // Plain http has no clipboard API.
    field.select();
    if (!document.execCommand("copy")) return gettext("Hold the link to copy it.");
  }
  return gettext("Link copied");
}
