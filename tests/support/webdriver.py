"""The mouse and the keyboard, which are the same in WebDriver and in WebDriver BiDi."""

TAPPABLE = ':not([style*="pointer-events"])'
"""Selects a control that the page is not guarding against a double tap."""


class Hands:
    """For a browser that has `_aim_at(selector)` and `_perform(actions)`."""

    def click(self, selector):
        origin = self._aim_at(f":is({selector}){TAPPABLE}")
        steps = [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._perform([{"type": "key", "id": "keyboard", "actions": steps}])
