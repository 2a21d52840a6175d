// Places round the edge of the table, for css/table/ring.css.

/** The most of the table's width between neighbours along the top. */
const WIDEST_STEP = 0.36;
const TOP_SPAN = 0.84;

/**
 * One place at the bottom, up to two on each side, and the rest along the top.
 * @param {number} step Clockwise from the bottom. @param {number} count
 * @returns {{edge: string, rows?: string, along?: number, alone?: boolean}}
 */
export function ringPlace(step, count) {
  if (step === 0) return { edge: "bottom", alone: true };
  const onASide = Math.min(2, Math.floor(count / 3));
  const onTop = count - 1 - 2 * onASide;
  const fromBottom = Math.min(step, count - step);
  if (fromBottom <= onASide) {
    const rows = onASide === 1 && onTop > 0 ? "2 / 4" : fromBottom === onASide ? "2" : "3";
    return { edge: step === fromBottom ? "left" : "right", rows };
  }
  const along = (step - count / 2) * Math.min(WIDEST_STEP, TOP_SPAN / onTop);
  return { edge: "top", along, alone: onTop === 1 };
}

/** @param {HTMLElement} element @param {number} step @param {number} count */
export function placeOnRing(element, step, count) {
  const { edge, rows = "auto", along = 0, alone = false } = ringPlace(step, count);
  Object.assign(element.dataset, { edge, rows });
  element.classList.toggle("alone", alone);
  element.style.setProperty("--rows", rows);
  element.style.setProperty("--along", along.toFixed(3));
}
