import { byId, el, setEnabled } from "../lib/dom.js";

/** @type {File | null} */
let picture = null;

/** Fetched ahead, because a phone allows sharing only straight after the tap. */
export function loadPicture() {
  const image = document.getElementById("picture");
  if (!(image instanceof HTMLImageElement)) return;
  picture = null;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  image.onload = () => {
    const canvas = el("canvas", { width: image.naturalWidth, height: image.naturalHeight });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    canvas.toBlob((blob) => {
      // A correction may have brought a newer picture meanwhile.
      if (!image.isConnected) return;
      picture = blob && new File([blob], "mandli.png", { type: blob.type });
      setEnabled(byId("share"), true);
    });
  };
  image.onerror = () => {
    if (image.isConnected) byId("share-problem").hidden = false;
  };
  image.src = `${image.dataset.src}&zone=${encodeURIComponent(zone)}`;
}

export function sharePicture() {
  if (!picture) return;
  if (navigator.canShare?.({ files: [picture] })) {
    navigator.share({ files: [picture] }).catch(() => {
      // They closed the share sheet.
    });
    return;
  }
  // A link to WhatsApp carries only text, and plain http cannot share files.
  el("a", { href: byId("picture").getAttribute("src"), download: "mandli.png" }).click();
  byId("share-note").hidden = false;
}
