"""Stopping and restarting a round's clocks, and closing a round that nobody came back to."""

from datetime import timedelta
from typing import Final

from django.db.models import QuerySet

from game.refusal import Refusal
from rooms import clock
from rooms.changes import endings
from rooms.changes.locking import changing, changing_as_host
from rooms.models import Member, Pause, Room, Round, Status
from rooms.play import loading
from rooms.prepared import prepared

LONGEST_PAUSE: Final = timedelta(days=1)


def pause(room_id: int, host_id: int) -> None:
    with changing_as_host(room_id, host_id):
        _require_live(room_id).set_pause(Pause.HOST, clock.now())


def resume(room_id: int, member_id: int) -> None:
    """The host lifts the host's pause. Any seated person wakes a round that paused itself."""
    with changing(room_id) as room:
        row = _require_live(room_id)
        if not row.pause:
            raise Refusal("not_paused", "The round is not paused.")
        if member_id != room.host_id:
            if row.pause == Pause.HOST:
                raise Refusal("not_host", "Only the host can do that.")
            if not row.seats.filter(member=member_id, left=False).exists():
                raise Refusal("not_seated", "You are watching this round.")
        row.set_pause("", clock.now())
        follow_presence(room)


def restart_clocks(room_id: int) -> None:
    with changing(room_id):
        running = Round.objects.filter(room=room_id, status=Status.LIVE, pause="")
        running.update(clocks_set_at=clock.now())


def follow_presence(room: Room, arrived: int | None = None) -> None:
    """Inside `changing`: run the clocks only while somebody seated is connected."""
    row = loading.live_row(room.pk)
    if row is None or _close_if_abandoned(row) or row.pause == Pause.HOST:
        return
    connected = connected_members(room.pk)
    # With only bots at the table, anyone who is watching will do.
    if people := {
        each.member_id for each in loading.seats_of(row.pk) if not (each.left or each.bot)
    }:
        connected &= people
    if row.pause != Pause.IDLE or arrived in connected:
        row.set_pause("" if connected else Pause.EMPTY, clock.now())


def close_abandoned_rounds() -> None:
    for room_id in list(_abandoned().values_list("room", flat=True)):
        with changing(room_id):
            if row := loading.live_row(room_id):
                _close_if_abandoned(row)


def connected_members(room_id: int) -> set[int]:
    return {member for (member,) in _online(room_id)}


@prepared
def _online(room_id: int) -> QuerySet[Member, tuple[int]]:
    return Member.objects.online().filter(room=room_id).values_list("pk")


def _close_if_abandoned(row: Round) -> bool:
    old_enough = row.clocks_set_at <= clock.now() - LONGEST_PAUSE
    if abandoned := old_enough and _abandoned().filter(pk=row.pk).exists():
        endings.close(loading.load_live(row), clock.now())
    return abandoned


def _abandoned() -> QuerySet[Round]:
    # Not only rounds marked as paused: a server that was switched off marked nothing.
    cutoff = clock.now() - LONGEST_PAUSE
    return Round.objects.filter(status=Status.LIVE, clocks_set_at__lte=cutoff).exclude(
        moves__at__gt=cutoff
    )


def _require_live(room_id: int) -> Round:
    if row := loading.live_row(room_id):
        return row
    raise no_live_round()


def no_live_round() -> Refusal:
    return Refusal("no_round", "No round is being played.")
