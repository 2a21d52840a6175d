"""When a room next meets, and who is coming."""

from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Final

from game.refusal import Refusal
from rooms import clock
from rooms.models import Answer, Plan, Reply, Room
from rooms.text.choices import one_of
from rooms.text.time_zones import zone_named
from rooms.transactions import changing, changing_as_host

EARLY: Final = timedelta(hours=2)
"""A round that is finished this long before a planned evening belongs to it."""

LATE: Final = timedelta(hours=4)
"""An evening at which no round has been finished is still the next one for this long."""

FURTHEST_AHEAD: Final = timedelta(days=366)
WEEK: Final = timedelta(weeks=1)


def plan(room_id: int, host_id: int, starts: str | None, time_zone: str, weekly: bool) -> None:
    """Set the next evening by the wall clock of a time zone, or with no `starts` call it off."""
    with changing_as_host(room_id, host_id) as room:
        before = next_evening(room, clock.now())
        row = plan_of(room) or Plan(room=room)
        if starts is not None:
            start = _start(starts, time_zone or room.time_zone, before)
            room.time_zone = str(start.tzinfo)
            row.day, row.time, row.fold = start.date(), start.time(), bool(start.fold)
            row.weekly, row.last_kept, row.called_off = weekly, None, None
        elif before:
            row.called_off = before.astimezone(UTC)
        else:
            return
        row.revision += 1
        row.save()
        if starts is None or before is None or start.timestamp() != before.timestamp():
            row.replies.all().delete()


def reply(room_id: int, member_id: int, answer: str) -> None:
    with changing(room_id) as room:
        if (start := next_evening(room, clock.now())) is None:
            raise Refusal("nothing_planned", "No evening is planned.")
        said = {"answer": one_of("bad_reply", answer, Answer.values), "starts_at": start}
        room.plan.replies.update_or_create(member_id=member_id, defaults=said)


def use_up(room: Room, finished_at: datetime) -> bool:
    """Inside `changing`: True if a round finished then was the planned evening's first."""
    start = next_evening(room, finished_at)
    if start is None or finished_at < start.astimezone(UTC) - EARLY:
        return False
    room.plan.last_kept = start.astimezone(UTC)
    room.plan.save(update_fields=["last_kept"])
    return True


def plan_of(room: Room) -> Plan | None:
    return getattr(room, "plan", None)


def next_evening(room: Room, now: datetime) -> datetime | None:
    """The start of the planned evening that is still to be played, in the room's time zone."""
    if (row := plan_of(room)) is None or row.called_off:
        return None
    first, after = row.first_start, max(filter(None, (now - LATE, row.last_kept)))
    if first > after:
        return first
    if not row.weekly:
        return None
    # Adding to a time in a zone keeps its wall clock, which can move it by an hour in UTC.
    starts = (first + weeks * WEEK for weeks in count(max(0, (after - first) // WEEK - 1)))
    return next(start for start in starts if start > after)


def called_off(room: Room, now: datetime) -> datetime | None:
    """The start of an evening that was called off, for as long as anyone might turn up."""
    row = plan_of(room)
    if row and row.called_off and now < row.called_off + LATE:
        return row.called_off.astimezone(row.first_start.tzinfo)
    return None


def answers(room: Room, start: datetime | None) -> dict[int, str]:
    """By current member. An answer is to one evening, so a new week asks everyone again."""
    if start is None:
        return {}
    given = Reply.objects.filter(plan__room=room, starts_at=start, member__removed_at=None)
    return dict(given.order_by("member").values_list("member", "answer"))


def _start(written: str, time_zone: str, planned: datetime | None) -> datetime:
    if (zone := zone_named(time_zone)) is None:
        raise Refusal("bad_time_zone", "Pick a time zone from the list.")
    try:
        read = datetime.fromisoformat(written.strip())
        start = read.astimezone(zone) if read.tzinfo else _meant(read.replace(tzinfo=zone), planned)
        ahead = start - clock.now()
    except (ValueError, OverflowError):
        raise Refusal("bad_time", "Pick a day and a time.") from None
    if not timedelta() < ahead <= FURTHEST_AHEAD:
        raise Refusal("bad_time", "Pick a time that is still to come, within a year.")
    return start.replace(second=0, microsecond=0)


def _meant(first: datetime, planned: datetime | None) -> datetime:
    """Of a time that the clocks repeat: the first, unless it is past or the second is planned."""
    second = first.replace(fold=1)
    is_repeated = second.timestamp() > first.timestamp()
    is_planned = planned is not None and planned.timestamp() == second.timestamp()
    return second if is_repeated and (is_planned or first <= clock.now()) else first
