// Says what to do when the browser is too old, or a script does not load or fails.
// It is written into every page, so it cannot itself fail to load. It is built as ES5, which has
// no `const` or `let`, and may use only what every browser has.

var SLOW_MS = 15000;
var trouble = "";

/** The newest things that the pages cannot do without. They came with iOS 15.4 and Chrome 90. */
function isNewEnough() {
  var takesSignal = false;
  var options = Object.defineProperty({}, "signal", {
    get: () => {
      takesSignal = true;
    },
  });
  try {
    addEventListener("probe", () => {}, options);
    return (
      takesSignal &&
      "showModal" in document.createElement("dialog") &&
      "replaceChildren" in document &&
      "WebSocket" in window &&
      CSS.supports("aspect-ratio", "1") &&
      CSS.supports("selector(:is(:focus-visible))")
    );
  } catch {
    return false;
  }
}

function draw() {
  var notice = document.getElementById("trouble");
  if (!notice) return;
  notice.hidden = !trouble;
  [].forEach.call(notice.querySelectorAll("[data-trouble]"), (/** @type {HTMLElement} */ part) => {
    part.hidden = String(part.getAttribute("data-trouble")).indexOf(trouble) < 0;
  });
}

/** The first trouble is the cause of the others. @param {string} kind */
function note(kind) {
  if (!trouble || trouble === "slow") trouble = kind;
  draw();
}

/** An extension, or the app that shows the page, may run scripts of its own. @param {unknown} place */
function isOurs(place) {
  return String(place).indexOf(`${location.host}/static/`) >= 0;
}

function isStarting() {
  return document.readyState !== "complete" || document.querySelector(".room:not([data-screen])");
}

if (!isNewEnough()) note("old");

var slow = setTimeout(() => note("slow"), SLOW_MS);
document.addEventListener("readystatechange", draw);
document.addEventListener("DOMContentLoaded", () => {
  clearTimeout(slow);
  if (trouble === "slow") trouble = "";
  draw();
});

addEventListener(
  "error",
  (event) => {
    var file = /** @type {HTMLScriptElement & HTMLLinkElement} */ (event.target);
    if (event.target === window) {
      if (isOurs(event.filename)) note("failed");
    } else if (file.type === "module" || file.rel === "stylesheet") {
      if (isStarting() && isOurs(file.src || file.href)) note("unloaded");
    }
  },
  true,
);
// Later on, a refusal such as of sound or the clipboard leaves the page working.
addEventListener("unhandledrejection", (event) => {
  if (isStarting() && isOurs(event.reason?.stack)) note("failed");
});
// From `reloadScripts`, when it has to wait before it tries again.
addEventListener("scripts-unloaded", () => note("unloaded"));

document.addEventListener("click", (event) => {
  if (/** @type {Element} */ (event.target).id !== "trouble-close") return;
  trouble = "";
  draw();
});
