"""Who is online. Each process lists its members and beats; a silent process's list expires."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet

from game.refusal import Refusal
from rooms import clock
from rooms.changes import hosting, pausing
from rooms.changes.locking import changing
from rooms.changes.storing import insert_all, update_all
from rooms.models import Presence, Process, Room
from rooms.prepared import prepared

EXPIRY: Final = timedelta(seconds=10)


def set_present(
    process: UUID, room_id: int, members: Iterable[int], arrived: int | None = None
) -> None:
    """Record a room's members in this process, each listed once for every socket."""
    sockets = Counter(members)
    with changing(room_id) as room:
        if arrived is not None:
            _require_space(process, room, sockets, arrived)
            hosting.welcome_back(room, arrived)
        _replace_list(process, room, sockets, clock.now())
        pausing.follow_presence(room, arrived)


def beat(process: UUID) -> bool:
    """Keep this process's list alive. False if it had none, and must record its members again."""
    now = clock.now()
    _, created = Process.objects.update_or_create(pk=process, defaults={"beat_at": now})
    for silent in Process.objects.filter(beat_at__lt=now - EXPIRY):
        _forget(silent, gone_since=now - EXPIRY)
    return not created


def forget_earlier_runs() -> None:
    """For a server that runs alone, and so need not wait for its predecessor to expire.

    Were another process alive after all, it would record its members again at its next beat.
    """
    for process in Process.objects.all():
        _forget(process, gone_since=clock.now())


def _forget(process: Process, gone_since: datetime) -> None:
    for room_id in set(process.presences.values_list("member__room", flat=True)):
        with changing(room_id) as room:
            _replace_list(process.pk, room, Counter(), gone_since)
            pausing.follow_presence(room)
    process.delete()


def _require_space(process: UUID, room: Room, here: Counter[int], arrived: int) -> None:
    sockets = here.copy()
    for each in _listed(room.pk):
        if each.process_id != process:
            sockets[each.member_id] += each.sockets
    limits = settings.MANDLI_LIMITS
    if sockets.total() > limits["sockets"] or sockets[arrived] > limits["own_sockets"]:
        raise too_many_sockets()


def too_many_sockets() -> Refusal:
    return Refusal("too_many_sockets", "This room is open in too many tabs. Close some.")


def _replace_list(process: UUID, room: Room, sockets: Counter[int], now: datetime) -> None:
    listed = {each.member_id: each for each in _listed(room.pk) if each.process_id == process}
    if gone := listed.keys() - sockets.keys():
        Presence.objects.filter(process=process, member__in=gone).delete()
        room.members.filter(pk__in=gone).update(seen_at=now)
    for member, count in sockets.items():
        if member not in listed:
            insert_all([Presence(process_id=process, member_id=member, sockets=count)])
        elif listed[member].sockets != count:
            listed[member].sockets = count
            update_all([listed[member]], "sockets")


@prepared
def _listed(room_id: int) -> QuerySet[Presence]:
    return Presence.objects.filter(member__room=room_id)
