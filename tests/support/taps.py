"""Taps by a finger that, unlike Playwright's, does not look before it lands."""

import time

GAP_SECONDS = 0.15


class Finger:
    """Each tap is dated `GAP_SECONDS` after the one before, however slow the machine is."""

    def __init__(self, phone):
        self._devtools = phone.context.new_cdp_session(phone.page)
        self._at = self._point = None

    def tap(self, control):
        box = control.bounding_box()
        self._point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.again()

    def start_on(self, control):
        """The first of a run of taps, once the control has settled."""
        control.tap(trial=True)
        self._at = None
        self.tap(control)

    def again(self):
        self._at = self._at + GAP_SECONDS if self._at else time.time()
        time.sleep(max(0, self._at - time.time()))
        for kind, points in (("touchStart", [self._point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": self._at}
            self._devtools.send("Input.dispatchTouchEvent", touch)

    def is_over(self, control):
        return control.evaluate(
            """(control, {x, y}) => {
              const {left, right, top, bottom} = control.getBoundingClientRect();
              return left < x && x < right && top < y && y < bottom;
            }""",
            self._point,
        )
