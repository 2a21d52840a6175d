/**
 * Visit each item even if an earlier one throws, so that a fault in one region spares the rest.
 * @template Item
 * @param {Iterable<Item>} items @param {(item: Item) => unknown} visit
 */
export function eachApart(items, visit) {
  for (const item of items) {
    try {
      visit(item);
    } catch (error) {
      reportError(error);
    }
  }
}

/** @param {(() => unknown)[]} regions */
export function drawApart(...regions) {
  eachApart(regions, (draw) => draw());
}
