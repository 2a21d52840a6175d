"""When a room next meets."""

from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Final
from zoneinfo import ZoneInfo

from rooms.models import Member, Room

EARLY: Final = timedelta(hours=2)
"""A round dealt this long before a planned evening belongs to it."""

LATE: Final = timedelta(hours=4)
"""An evening at which nothing has been dealt is still the next one for this long."""

WEEK: Final = timedelta(weeks=1)


def set_start(room: Room, start: datetime) -> None:
    """The clocks repeat an hour in autumn. A column of times has no `fold` to say which of the two
    is meant, so that is kept as the microsecond.
    """
    room.planned_date, room.time_zone = start.date(), str(start.tzinfo)
    room.planned_time = start.time().replace(microsecond=start.fold)


def _first_start(room: Room) -> datetime | None:
    if room.planned_date is None or (stored := room.planned_time) is None:
        return None
    time = stored.replace(microsecond=0, fold=stored.microsecond)
    return datetime.combine(room.planned_date, time, ZoneInfo(room.time_zone))


def next_evening(room: Room, now: datetime) -> datetime | None:
    """The start of the planned evening that is still to be played, in the room's time zone."""
    if (first := _first_start(room)) is None:
        return None
    after = max(filter(None, (now - LATE, room.plan_kept_at)))
    if first > after:
        return first
    if not room.weekly:
        return None
    # Adding to a time in a zone keeps its wall clock, which can move it by an hour in UTC.
    starts = (first + weeks * WEEK for weeks in count(max(0, (after - first) // WEEK - 1)))
    return next(start for start in starts if start > after)


def reply_to(start: datetime | None, member: Member) -> str | None:
    """A reply is to one evening, so a new week or a new time asks everyone again."""
    # Python holds a time in a repeated or skipped hour unequal to any time in another zone.
    return member.reply if start and member.reply_for == start.astimezone(UTC) else None
