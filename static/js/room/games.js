import { unbundledFolder } from "../lib/assets.js";
import { loadStyles } from "../lib/dom.js";
import { redrawRegions } from "../lib/region.js";
import { reloadScripts } from "../lib/reload.js";

/** What a renderer may leave out. It must export `mount` and `describe`. */
const DEFAULTS = {
  options: {},
  presets: {},
  terms: () => "",
  seatNote: () => "",
  turnHint: () => "",
  scorePart: (/** @type {string} */ key) => key.replaceAll("_", " "),
  scoreNote: () => "",
  showdown: () => null,
  finale: () => null,
  epilogue: () => null,
};

/**
 * A game's renderer is `js/games/SLUG/index.js`, with `css/games/SLUG.css`.
 * @param {string} slug @returns {Promise<import("../types.js").Game>}
 */
export async function loadGame(slug) {
  const folder = unbundledFolder(slug);
  if (!document.querySelector(`link[data-game="${slug}"]`)) {
    const own = folder && { href: `${folder}css/games/${slug}.css` };
    loadStyles(`games/${slug}`, { "data-game": slug, ...(own || {}) });
  }
  const loading = folder
    ? import(`${folder}js/games/${slug}/index.js`)
    : import(`../games/${slug}/index.js`);
  const renderer = await loading.catch((failure) => {
    // A browser remembers a failed import until the page is loaded again.
    reloadScripts();
    throw failure;
  });
  return { ...DEFAULTS, ...renderer };
}

/** @type {Map<string, import("../types.js").Game | null>} */
const loaded = new Map();

/**
 * The game that the next deal will be. Until it has arrived there is none, and the page is then drawn again.
 * @param {import("../types.js").Room} room
 */
export function chosenGame({ settings: { game: slug } }) {
  if (!loaded.has(slug)) {
    loaded.set(slug, null);
    loadGame(slug).then((game) => {
      loaded.set(slug, game);
      redrawRegions();
    });
  }
  return loaded.get(slug) ?? null;
}
