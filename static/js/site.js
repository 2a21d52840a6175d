// Every page works without this. It adds the offline page, and guards forms from double taps.

navigator.serviceWorker?.register("/service-worker.js").catch(() => {
  // Private windows refuse, and lose only the offline page.
});

if (document.querySelector("[data-reload-when-online]")) {
  addEventListener("online", () => location.reload());
}

for (const form of document.querySelectorAll("form[data-send-once]")) {
  let sentAt = Number.NEGATIVE_INFINITY;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < 3000) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}
