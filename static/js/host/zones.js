// Time zones as people know them: by country and city.

/** @typedef {[zone: string, country: string, cities: string]} Place */

const MOST_FOUND = 6;

/** @type {Record<string, string>} */
const ALSO_CALLED = { US: "USA America", IN: "Bharat" };

/** Such as "2027-03-20T20:00". @param {string} zone */
export function nowIn(zone) {
  // Swedish writes dates as ISO 8601 does.
  const written = new Date().toLocaleString("sv", isKnown(zone) ? { timeZone: zone } : {});
  return written.slice(0, 16).replace(" ", "T");
}

/** Such as "India Standard Time". @param {string} timeZone @param {string} locale */
export function zoneName(timeZone, locale) {
  if (!isKnown(timeZone)) return timeZone;
  const parts = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: "long" }).formatToParts();
  return parts.find(({ type }) => type === "timeZoneName")?.value ?? timeZone;
}

/**
 * The zones whose country or city has a word that starts so. Whole names come first.
 * @param {Place[]} places @param {string} typed @param {string} locale
 */
export function findZones(places, typed, locale) {
  const wanted = folded(typed);
  if (!wanted) return [];
  const [own, english] = [locale, "en"].map((it) => new Intl.DisplayNames(it, { type: "region" }));
  const found = places.flatMap(([zone, code, others]) => {
    const cities = [zone.replace(/.*\//, "").replaceAll("_", " "), ...others.split(", ")];
    const countries = [own.of(code), english.of(code), ...(ALSO_CALLED[code]?.split(" ") ?? [])];
    const matches = (name = "") => ` ${folded(name)}`.includes(` ${wanted}`);
    const names = [...countries, ...cities, zone].filter(
      (it) => it !== zone || typed.includes("/"),
    );
    if (!names.some(matches) || !isKnown(zone)) return [];
    const isWhole = names.some((name) => folded(name ?? "") === wanted);
    const rank = isWhole ? 0 : countries.some(matches) ? 1 : 2;
    return [{ zone, rank, label: `${cities.find(matches) ?? cities[0]}, ${countries[0]}` }];
  });
  return found.sort((a, b) => a.rank - b.rank).slice(0, MOST_FOUND);
}

/** An old phone lacks the newest zones. @param {string} timeZone */
function isKnown(timeZone) {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** Without case, punctuation or Latin accents. @param {string} name */
function folded(name) {
  const plain = name.normalize("NFD").replace(/[\u0300-\u036f.]/g, "");
  return plain
    .toLowerCase()
    .replace(/[\s_,-]+/g, " ")
    .trim();
}
