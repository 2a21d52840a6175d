"""A short name for a browser, by which its owner can tell it from their others."""

from typing import Final

# Each agent also names those after it: Edge says that it is Chrome, and Chrome that it is Safari.
_BROWSERS: Final = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS: Final = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


def label_of(user_agent: str) -> str:
    """Only these fixed words, which read the same in every language.

    >>> label_of("Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36")
    'Chrome, Android'
    >>> label_of("curl/8.5.0")
    ''
    """
    browser = next((name for sign, name in _BROWSERS.items() if sign in user_agent), "")
    system = next((name for name in _SYSTEMS if name in user_agent), "")
    return ", ".join(filter(None, (browser, system)))
