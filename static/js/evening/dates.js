// Dates in the reader's own language and time zone, which the server does not know.

const isHindi = document.documentElement.lang === "hi";
export const locale = isHindi ? "hi-IN" : "en-IN";
const OFFSET = /[+-]\d\d:\d\d$/;

/** @type {Intl.DateTimeFormatOptions} */
const DAY = { weekday: "long", day: "numeric", month: "long" };
/** @type {Intl.DateTimeFormatOptions} Hindi says "night 8:00", and has no am or pm. */
const TIME = { hour: "numeric", minute: "2-digit", dayPeriod: isHindi ? "long" : undefined };

/**
 * Such as "Saturday, 2 January, 8:00 pm".
 * @param {string} moment @param {Intl.DateTimeFormatOptions} zone For another time zone.
 */
export function dayAndTime(moment, zone = {}) {
  const date = new Date(moment);
  const day = date.toLocaleDateString(locale, { ...DAY, timeZone: zone.timeZone });
  return `${day}, ${date.toLocaleTimeString(locale, { ...TIME, ...zone })}`;
}

/** The time that a moment is written in. @param {string} moment Such as 2027-03-20T20:00:00+05:30. */
export function wallClock(moment) {
  return dayAndTime(moment.replace(OFFSET, "Z"), { timeZone: "UTC" });
}

/**
 * An old browser may not know the zone, or may have outdated rules for it. The offset is then named.
 * @param {{starts: string, time_zone: string}} plan
 */
export function inItsZone({ starts, time_zone: timeZone }) {
  const planned = wallClock(starts);
  try {
    const agrees = dayAndTime(starts, { timeZone }) === planned;
    if (agrees) return dayAndTime(starts, { timeZone, timeZoneName: "short" });
  } catch {}
  return `${planned} GMT${OFFSET.exec(starts)?.[0] ?? ""}`;
}
