const NEAR_THE_END_PX = 24;

/**
 * Keep a list at its newest line, also when a keyboard resizes it, unless somebody has scrolled
 * back to read.
 * @param {HTMLElement} list
 */
export function followEnd(list) {
  let isFollowing = true;
  let height = list.clientHeight;

  /** @param {boolean} insist Even if somebody is reading. */
  function follow(insist = false) {
    isFollowing ||= insist;
    height = list.clientHeight;
    if (isFollowing) list.scrollTop = list.scrollHeight;
  }

  list.addEventListener("scroll", () => {
    // At a new height the list has moved, and not its reader.
    if (list.clientHeight !== height) return;
    isFollowing = list.scrollHeight - list.scrollTop - height < NEAR_THE_END_PX;
  });
  new ResizeObserver(() => follow()).observe(list);
  return follow;
}
