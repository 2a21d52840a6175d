"""Stopping and restarting a round's clocks, and closing a round that nobody came back to."""

from datetime import datetime, timedelta
from typing import Final

from django.db import IntegrityError
from django.db.models import QuerySet

from game.refusal import Refusal
from rooms import clock
from rooms.models import (
    Happening,
    Pause,
    Presence,
    Process,
    ReturnRequest,
    Room,
    Round,
    Seat,
    Status,
)
from rooms.models.online import connected_members
from rooms.play import endings, loading
from rooms.play.live_round import WAITS_A_ROUND, Unplayable
from rooms.play.moves import Overtaken
from rooms.transactions import changing, changing_as_host, isolated

LONGEST_PAUSE: Final = timedelta(days=1)


def pause(room_id: int, host_id: int) -> None:
    with changing_as_host(room_id, host_id):
        require_live(room_id).set_pause(Pause.HOST, clock.now())


def wait_for(room_id: int, member_id: int) -> None:
    """A player holds the table for a moment."""
    with changing(room_id):
        row = require_live(room_id)
        if (seat := row.seats.filter(member=member_id, left=False).first()) is None:
            raise Refusal("not_seated", "You are watching this round.")
        if row.is_held:
            raise Refusal("paused", "The round is already paused.")
        if row.waits.count(seat.position) >= WAITS_A_ROUND:
            raise Refusal(
                "no_waits_left", "You have used your waits for this round. Ask the host to pause."
            )
        row.waits = [*row.waits, seat.position]
        row.save(update_fields=["waits"])
        row.set_pause(Pause.WAIT, clock.now())


def pause_for_request(room: Room) -> None:
    """Inside `changing`: a player's turns must not time out while they ask to come back."""
    if (row := require_live(room.pk)).pause != Pause.HOST:
        row.set_pause(Pause.REQUEST, clock.now())


def end_wait(room_id: int, round_id: int, waits: int) -> None:
    """End the wait that has run out, and not a later one that another process has let begin."""
    with changing(room_id) as room:
        row = loading.live_row(room_id)
        if row and (row.pk, row.pause, len(row.waits)) == (round_id, Pause.WAIT, waits):
            row.set_pause("", clock.now())
            follow_presence(room)


def close_unfinished(row: Round, member_id: int) -> None:
    """Inside `changing`."""
    if live := endings.load_or_set_aside(row):
        try:
            endings.close(live, clock.now(), cancelled_by=member_id)
        except IntegrityError:
            raise Overtaken from None


def resume(room_id: int, member_id: int) -> None:
    """The host lifts any pause, and a player their own wait or one that nobody asked for."""
    with changing(room_id) as room:
        row = require_live(room_id)
        if not row.pause:
            raise Refusal("not_paused", "The round is not paused.")
        if member_id != room.host_id:
            if row.pause in (Pause.HOST, Pause.REQUEST) or _awaited(row) not in (None, member_id):
                raise Refusal("not_host", "Only the host can do that.")
            if not row.seats.filter(member=member_id, left=False).exists():
                raise Refusal("not_seated", "You are watching this round.")
        row.set_pause("", clock.now())
        follow_presence(room)


def restart_clocks(room_id: int) -> None:
    with changing(room_id) as room:
        give_fresh_clocks(room)


def give_fresh_clocks(room: Room) -> None:
    """Inside `changing`."""
    if (row := loading.live_row(room.pk)) and not row.pause:
        row.clocks_set_at = clock.now()
        row.save(update_fields=["clocks_set_at"])
        row.happenings.create(kind=Happening.FRESH_CLOCKS, at=row.clocks_set_at)


def follow_presence(room: Room, arrived: int | None = None, *with_them: int) -> None:
    """Inside `changing`: run the clocks only while somebody seated is connected."""
    row = loading.live_row(room.pk)
    # A running round had people at it until now, however old the clock makes it look.
    if row is None or (row.pause and _close_if_abandoned(row, clock.now())):
        return
    connected = connected_members(room.pk)
    seats = [each for each in loading.seats_of(row.pk) if not (each.left or each.bot)]
    _note_who_came_and_went(row, seats, connected)
    if row.pause == Pause.HOST:
        return
    # With only bots at the table, anyone who is watching will do.
    if people := {each.member_id for each in seats}:
        connected &= people
    if row.pause == Pause.REQUEST and ReturnRequest.objects.waiting(member__in=people - connected):
        return
    if connected and _awaited(row) in people:
        return
    if row.pause != Pause.IDLE or connected & {arrived, *with_them}:
        row.set_pause("" if connected else Pause.EMPTY, clock.now())


def close_abandoned_rounds(now: datetime | None = None) -> None:
    now = now or clock.now()
    for room_id in list(_abandoned(now).values_list("room", flat=True)):
        with isolated(room_id), changing(room_id):
            close_if_abandoned(room_id, now)


def close_if_abandoned(room_id: int, now: datetime) -> None:
    """Inside `changing`."""
    if row := loading.live_row(room_id):
        _close_if_abandoned(row, now)


def set_aside_if_unplayable(unplayable: Unplayable) -> None:
    row = unplayable.row
    with changing(row.room_id):
        if not Round.objects.filter(pk=row.pk, status=Status.LIVE).exists():
            return
        # During an upgrade, a newer process may be playing it.
        if not loading.knows_rules_of(row) and Process.objects.count() > 1:
            raise Refusal("busy", "The table is busy. Try again.")
        endings.set_aside(unplayable)


def _note_who_came_and_went(row: Round, seats: list[Seat], connected: set[int]) -> None:
    noted = row.happenings.filter(kind__in=[Happening.DROPPED, Happening.RETURNED])
    latest = dict(noted.order_by("pk").values_list("seat", "kind"))
    for seat in seats:
        kind = Happening.RETURNED if seat.member_id in connected else Happening.DROPPED
        if kind != latest.get(seat.position, Happening.RETURNED):
            row.happenings.create(kind=kind, seat=seat.position, at=clock.now())


def _awaited(row: Round) -> int | None:
    """The member for whom the table is waiting."""
    return loading.seats_of(row.pk)[row.waits[-1]].member_id if row.pause == Pause.WAIT else None


def _close_if_abandoned(row: Round, now: datetime) -> bool:
    old_enough = row.clocks_set_at <= now - LONGEST_PAUSE
    if abandoned := old_enough and _abandoned(now).filter(pk=row.pk).exists():
        _close(row)
    return abandoned


def _close(row: Round) -> None:
    if live := endings.load_or_set_aside(row):
        endings.close(live, clock.now())


def _abandoned(now: datetime) -> QuerySet[Round]:
    # Not only rounds marked as paused: a server that was switched off marked nothing.
    cutoff = now - LONGEST_PAUSE
    still = Round.objects.filter(status=Status.LIVE, clocks_set_at__lte=cutoff)
    # A running round with people at it only looks that old because the clock was set forward.
    attended = Presence.objects.filter(process__beat_at__gt=cutoff).values("member__room")
    return still.exclude(moves__at__gt=cutoff).exclude(pause="", room__in=attended)


def require_live(room_id: int) -> Round:
    if row := loading.live_row(room_id):
        return row
    raise no_live_round()


def no_live_round() -> Refusal:
    return Refusal("no_round", "No round is being played.")
