import { copyLink } from "./lib/clipboard.js";
import { all, byId, setText } from "./lib/dom.js";
import { showerPetals } from "./lib/motion.js";
import { stayLive } from "./records/live.js";
import { loadPicture, sharePicture } from "./records/sharing.js";
import { toast } from "./room/notices.js";

/** The server does not know the reader's time zone. */
function localiseDates() {
  const locale = document.documentElement.lang === "hi" ? "hi-IN" : "en-IN";
  const format = new Intl.DateTimeFormat(locale, { dateStyle: "full" });
  for (const time of all("time")) {
    setText(time, format.format(new Date(time.getAttribute("datetime") ?? "")));
  }
}

function finishPage() {
  localiseDates();
  loadPicture();
}

document.addEventListener("click", async ({ target }) => {
  const { shares, copies } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
  if (shares !== undefined) sharePicture();
  if (copies) toast(await copyLink(byId(copies)));
});
document.addEventListener("change", ({ target }) => {
  const form = /** @type {Element} */ (target).closest("form");
  if (form?.matches("[data-send-on-change]")) form.submit();
});
// Back brings the old figures, but leaves the lists on the choices that led away from them.
addEventListener("pageshow", () => {
  for (const form of all("form[data-send-on-change]")) {
    /** @type {HTMLFormElement} */ (form).reset();
  }
});
finishPage();
if (!("visitor" in document.body.dataset)) stayLive(finishPage);
if (document.querySelector("[data-celebrate]")) showerPetals(0);
