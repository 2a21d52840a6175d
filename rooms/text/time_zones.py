from functools import cache
from importlib import resources
from typing import Final
from zoneinfo import ZoneInfo, available_timezones

_CITIES: Final = {
    "Asia/Kolkata": "Delhi, Mumbai, Bengaluru, Bangalore, Chennai, Hyderabad, Pune, Ahmedabad, "
    "Jaipur, Lucknow, Chandigarh, Kochi, Bombay, Calcutta",
    "America/New_York": "Boston, Washington, New Jersey, Philadelphia, Atlanta, Miami",
    "America/Chicago": "Dallas, Houston, Austin",
    "America/Los_Angeles": "San Francisco, San Jose, Seattle, California",
    "America/Toronto": "Ottawa, Montreal",
    "America/Edmonton": "Calgary",
    "Europe/London": "UK, England, Scotland, Birmingham, Manchester, Leicester, Edinburgh",
    "Europe/Berlin": "Munich, Frankfurt",
    "Asia/Dubai": "UAE, Abu Dhabi, Sharjah",
    "Asia/Qatar": "Doha",
    "Asia/Karachi": "Lahore, Islamabad",
    "Asia/Shanghai": "Beijing",
    "Africa/Johannesburg": "Cape Town, Durban",
    "Australia/Sydney": "Canberra",
    "Pacific/Auckland": "Wellington",
}
"""A zone is named after one city. These are others that people will look for."""


@cache
def places() -> list[tuple[str, str, str]]:
    """Each inhabited zone, with its country's code and its other cities. Those with any lead."""
    table = resources.files("tzdata").joinpath("zoneinfo/zone.tab").read_text("utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    found = [(zone, country, _CITIES.get(zone, "")) for country, _, zone, *_ in rows]
    return sorted(found, key=lambda place: not place[2])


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
