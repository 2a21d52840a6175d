// Where the files are that a script fetches by address. A bundle cannot tell from its own.

/** @returns {{sources: string, bundles: string, unbundled: string[]}} */
function folders() {
  return JSON.parse(document.getElementById("assets")?.textContent ?? "");
}

/** @param {string} name A stylesheet's or worklet's path in static/. */
export function assetAddress(name) {
  return folders().bundles + name;
}

/**
 * A game from another package is not in the bundles, and is served as it was written.
 * @param {string} slug @returns {string | null} The address of static/, if this is such a game.
 */
export function unbundledFolder(slug) {
  const { sources, unbundled } = folders();
  return unbundled.includes(slug) ? sources : null;
}
