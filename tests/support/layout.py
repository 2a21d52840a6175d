"""Nothing cut off, out of reach or covered, in any window that a player may have."""

from pathlib import Path
from typing import NamedTuple

FIND_FAULTS = Path(__file__).with_suffix(".js").read_text().replace("export default ", "")

# A bubble finds its new place in the frame after the one that resized the table.
SETTLE = """async (large) => {
  document.documentElement.classList.toggle("large", large);
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}"""


PLACES = """() => new Map(
  [...document.querySelectorAll("a[href], button, input, select")]
    .filter((it) => it.checkVisibility({ visibilityProperty: true }))
    .map((it) => [it, it.getBoundingClientRect()]),
)"""
MOVED = f"""(before) => [...({PLACES})()].flatMap(([control, now]) => {{
  const was = before.get(control) ?? now;
  const edges = ["left", "top", "right", "bottom"];
  const far = Math.round(Math.max(...edges.map((it) => Math.abs(now[it] - was[it]))));
  return far > 1 ? [`"${{control.ariaLabel ?? control.textContent}}" moved ${{far}} px`] : [];
}})"""


class Window(NamedTuple):
    width: int
    height: int
    large: bool = False


# Zoom divides a window's size, so these two are a 360 by 640 phone at 200% and 150%.
ZOOMED = (Window(180, 320), Window(240, 427))
SMALL = (Window(320, 568), Window(568, 320))
ORDINARY = (Window(360, 740), Window(844, 390), Window(1280, 800))
LARGE_TEXT = (
    Window(320, 568, large=True),
    Window(390, 844, large=True),
    Window(667, 375, large=True),
)
WINDOWS = (*ZOOMED, *SMALL, *ORDINARY, *LARGE_TEXT)
TIGHTEST = (ZOOMED[0], *SMALL, LARGE_TEXT[0])
# Enough for what is only a column of panels.
NARROWEST = (ZOOMED[0], LARGE_TEXT[0])
BIG_SCREENS = (Window(1280, 720), Window(1920, 1080), Window(768, 1024))


def layout_faults(page, in_view=None):
    """What is wrong with the page as it stands, each as a sentence."""
    return page.evaluate(f"(inView) => ({FIND_FAULTS})(inView)", in_view)


def must_be_in_view(window):
    """Nobody scrolls a television, or on a 25-second clock. Zoom and large text leave no choice."""
    if window.large or window.width < 320:
        return None
    if window.height < 520:
        return "#controls"
    return ".table, #controls, .big-screen :is(#lobby, aside)"


def moved_by_a_tap(page, control):
    """Tap it, and name each control that is showing both before and after, in another place."""
    control.scroll_into_view_if_needed()
    before = page.evaluate_handle(PLACES)
    control.tap()
    return page.evaluate(MOVED, before)


def each_window(page, windows=WINDOWS):
    """Show the page in each window in turn, and leave it as it was."""
    large = page.evaluate("document.documentElement.classList.contains('large')")
    before = Window(**page.viewport_size, large=large)
    for window in windows:
        _resize(page, window)
        yield window
    _resize(page, before)


def faults_in(page, windows=WINDOWS, *, may_scroll=False):
    return [
        f"{window}: {fault}"
        for window in each_window(page, windows)
        for fault in layout_faults(page, None if may_scroll else must_be_in_view(window))
    ]


def check_every_window(page, screen, windows=WINDOWS):
    faults = faults_in(page, windows)
    assert not faults, "\n".join([screen, *faults])


def _resize(page, window):
    page.set_viewport_size({"width": window.width, "height": window.height})
    page.evaluate(SETTLE, window.large)
