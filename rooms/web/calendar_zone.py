"""A time zone for a calendar file, as yearly rules.

icalendar would list the dates of the changes, which Outlook is reported to ignore.
"""

from bisect import bisect_left
from calendar import monthrange
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any, Final, NamedTuple
from zoneinfo import ZoneInfo

from icalendar import Timezone, TimezoneDaylight, TimezoneStandard

_DAYS: Final = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_WEEK: Final = 7 * 24 * 60 * 60


class _Change(NamedTuple):
    before: timedelta
    after: timedelta
    name: str


def describe(zone: ZoneInfo, years: range) -> Timezone:
    changes = _changes(zone, years)
    if not changes or any(_yearly_rule(each, years) is None for each in changes.values()):
        # Without a rule that reaches back, the time before the first change needs its own part.
        opening = datetime(years.start, 1, 1, tzinfo=zone)
        offset = opening.utcoffset() or timedelta()
        changes = {_Change(offset, offset, opening.tzname() or ""): [_naive(opening)], **changes}
    described = Timezone()
    described.add("tzid", zone.key)
    for change, onsets in changes.items():
        # Not by `dst()`, by which Ireland saves daylight in winter.
        part = TimezoneDaylight() if change.after > change.before else TimezoneStandard()
        first, rule = _yearly_rule(onsets, years) or (onsets[0], None)
        part.add("dtstart", first)
        part.add("tzoffsetfrom", change.before)
        part.add("tzoffsetto", change.after)
        part.add("tzname", change.name)
        if rule:
            part.add("rrule", rule)
        elif onsets[1:]:
            part.add("rdate", onsets)
        described.add_component(part)
    return described


def _changes(zone: ZoneInfo, years: range) -> dict[_Change, list[datetime]]:
    """When each kind of change happens, by the clock as it was until then."""

    def offset_at(second: int) -> timedelta:
        return datetime.fromtimestamp(second, zone).utcoffset() or timedelta()

    def change_within(week: range) -> int:
        before = offset_at(week.start)
        return week.start + bisect_left(week, True, key=lambda each: offset_at(each) != before)

    first, last = (
        int(datetime(year, 1, 1, tzinfo=zone).timestamp()) for year in (years.start, years.stop)
    )
    found = defaultdict(list)
    for second in range(first, last, _WEEK):
        before, after = offset_at(second), offset_at(second + _WEEK)
        if before != after:
            moment = datetime.fromtimestamp(change_within(range(second, second + _WEEK)), UTC)
            name = moment.astimezone(zone).tzname() or ""
            found[_Change(before, after, name)].append(_naive(moment + before))
    return found


def _yearly_rule(onsets: list[datetime], years: range) -> tuple[datetime, dict[str, Any]] | None:
    """The first onset, and the plainest rule that gives them all."""
    if [each.year for each in onsets] != list(years):
        return None
    # Chile and Egypt change at the end of a certain weekday, which is the start of no fixed one.
    a_second_sooner = [each - timedelta(seconds=1) for each in onsets]
    rules = (
        (moments[0], {"freq": "yearly", "bymonth": moments[0].month, **days})
        for moments in (onsets, a_second_sooner)
        if len({(each.month, each.weekday(), each.time()) for each in moments}) == 1
        for days in _ways_to_name(moments)
    )
    return min(rules, key=lambda found: len(found[1]), default=None)


def _ways_to_name(moments: list[datetime]) -> Iterator[dict[str, Any]]:
    """For one weekday of one month. Outlook knows only "the last" and "the nth"."""
    weekday, days = _DAYS[moments[0].weekday()], [each.day for each in moments]
    if all(each.day + 7 > monthrange(each.year, each.month)[1] for each in moments):
        yield {"byday": f"-1{weekday}"}
    if len(weeks := {(day + 6) // 7 for day in days}) == 1:
        yield {"byday": f"{weeks.pop()}{weekday}"}
    if max(days) - min(days) < 7:
        yield {"byday": weekday, "bymonthday": list(range(min(days), min(min(days) + 7, 32)))}


def _naive(moment: datetime) -> datetime:
    return moment.replace(tzinfo=None)
