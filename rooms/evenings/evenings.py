"""Planning an evening, and ending one."""

from datetime import UTC, datetime, timedelta
from typing import Final

from game.refusal import Refusal
from rooms import clock
from rooms.evenings import nights, plans, tonight
from rooms.models import Reply, Room, Round, Status
from rooms.text.choices import one_of
from rooms.text.time_zones import zone_named
from rooms.transactions import changing, changing_as_host

FURTHEST_AHEAD: Final = timedelta(days=366)


def plan(room_id: int, host_id: int, starts: str | None, time_zone: str, weekly: bool) -> None:
    """Set the next evening by the wall clock of a time zone, or with no `starts` call it off."""
    with changing_as_host(room_id, host_id) as room:
        planned = plans.next_evening(room, clock.now())
        room.plan_revision += 1
        room.plan_kept_at = None
        if starts is None:
            room.planned_date = room.planned_time = None
            return
        plans.set_start(room, _start(starts, time_zone or room.time_zone, planned))
        room.weekly = weekly


def reply(room_id: int, member_id: int, answer: str) -> None:
    with changing(room_id) as room:
        if (start := plans.next_evening(room, clock.now())) is None:
            raise Refusal("nothing_planned", "No evening is planned.")
        chosen = one_of("bad_reply", answer, Reply.values)
        room.members.filter(pk=member_id).update(reply=chosen, reply_for=start.astimezone(UTC))


def end(room_id: int, host_id: int) -> None:
    """End the evening now, or with the round that is being played."""
    with changing_as_host(room_id, host_id) as room:
        room.last_round = _tonights_latest(room).number


def play_on(room_id: int, host_id: int) -> None:
    """Take back the evening's end, whether the host called it or a target did.

    A night that the host has ended stays ended. One that a target cut short goes on.
    """
    with changing_as_host(room_id, host_id) as room:
        latest = _tonights_latest(room)
        if latest.status != Status.LIVE and room.last_round == latest.number:
            nights.end(latest)
        room.last_round = 0
        if latest.status != Status.LIVE and tonight.has_ended(room, latest):
            room.extended_evening = latest.evening


def number_for_deal(room: Room, previous: Round | None, now: datetime) -> int:
    """Inside `changing`: the evening that a round dealt now belongs to."""
    if (start := plans.next_evening(room, now)) and now >= start - plans.EARLY:
        room.plan_kept_at = start.astimezone(UTC)
    if previous is None:
        return 1
    if tonight.has_lapsed(previous, now) or tonight.has_ended(room, previous):
        room.last_round = 0
        return previous.evening + 1
    return previous.evening


def _tonights_latest(room: Room) -> Round:
    latest = tonight.latest_round(room.pk)
    if latest is None or tonight.has_lapsed(latest, clock.now()):
        raise Refusal("no_evening", "Nothing has been played tonight.")
    return latest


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
