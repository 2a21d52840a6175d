// Dates in the reader's own language and time zone, which the server does not know.

const isHindi = document.documentElement.lang === "hi";
const locale = isHindi ? "hi-IN" : "en-IN";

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
