// The table's Hindi words stay Hindi on an English page, so only that page needs their meanings.

/** @param {string} meaning @returns {string} Nothing, for someone who reads Hindi or Hinglish. */
export function inEnglish(meaning) {
  return document.documentElement?.lang.startsWith("hi") ? "" : meaning;
}

/** @param {string[]} parts Those that are empty are left out. */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
