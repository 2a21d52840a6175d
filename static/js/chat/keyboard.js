/**
 * A phone's keyboard covers the page without resizing it, and a sheet sits at the very bottom.
 * @param {HTMLDialogElement} sheet @param {HTMLElement} form What has to stay in sight.
 */
export function stayAboveKeyboard(sheet, form) {
  const view = window.visualViewport;
  if (!view) return;
  const fit = () => {
    const typing = form.contains(document.activeElement) && view.scale < 1.01;
    const lifted = typing && view.height < innerHeight - 1;
    sheet.classList.toggle("above-keyboard", lifted);
    if (!lifted) return;
    sheet.style.setProperty("--seen-top", `${view.offsetTop}px`);
    sheet.style.setProperty("--seen-height", `${view.height}px`);
    form.scrollIntoView({ block: "nearest" });
  };
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", fit);
}
