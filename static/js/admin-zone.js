// Tells the server the reader's time zone, in which it writes the admin's times.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const cookie = `mandli_zone=${zone}`;
const isKnown = () => document.cookie.split("; ").includes(cookie);

if (zone && !isKnown()) {
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API needs https.
  document.cookie = `${cookie}; path=/admin/; max-age=31536000; samesite=lax`;
  // Not if cookies are refused, which would never end, nor where a reload would send a form again.
  if (isKnown() && document.querySelector("[data-reload-for-zone]")) location.reload();
}
