// Dates in the reader's own language and time zone, which the server does not know.

const locale = document.documentElement.lang === "hi" ? "hi-IN" : "en-IN";

/**
 * Such as "Saturday, 2 January at 8:00 pm". With a `timeZone`, it is in that zone and names it.
 * @param {string} moment @param {string} [timeZone]
 */
export function dayAndTime(moment, timeZone) {
  return new Date(moment).toLocaleString(locale, {
    ...{ weekday: "long", day: "numeric", month: "long", hour: "numeric", minute: "2-digit" },
    ...(timeZone && { timeZone, timeZoneName: "short" }),
  });
}
