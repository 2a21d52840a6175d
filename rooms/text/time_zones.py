from functools import cache
from zoneinfo import ZoneInfo, available_timezones


def zone_named(typed: str) -> ZoneInfo | None:
    """Looked up in a list, because `ZoneInfo` would take any name for a path or a package.

    >>> zone_named(" america/new york ").key
    'America/New_York'
    """
    name = _names().get(_folded(typed))
    return ZoneInfo(name) if name else None


@cache
def _names() -> dict[str, str]:
    """With the old names that browsers still report, such as Asia/Calcutta, from `tzdata`."""
    return {_folded(name): name for name in available_timezones() - {"localtime"}}


def _folded(name: str) -> str:
    # An unescaped "+" in a query arrives as a space.
    return name.strip().lower().replace("_", " ").replace("+", " ")
