"""Who is online. Each process lists its members and beats; a silent process's list expires."""

from collections.abc import Set
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from game.refusal import Refusal
from rooms import clock
from rooms.changes import hosting, pausing
from rooms.changes.locking import changing
from rooms.models import Presence, Process, Room

EXPIRY: Final = timedelta(seconds=10)


def set_present(process: UUID, room_id: int, members: Set[int], arrived: int | None = None) -> None:
    """Record exactly which of a room's members have a socket to this process."""
    # A room that has been deleted has nobody to record.
    with suppress(Refusal), changing(room_id) as room:
        if arrived is not None:
            hosting.welcome_back(room, arrived)
        _replace_list(process, room, members, clock.now())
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
            _replace_list(process.pk, room, set(), gone_since)
            pausing.follow_presence(room)
    process.delete()


def _replace_list(process: UUID, room: Room, members: Set[int], now: datetime) -> None:
    listed = Presence.objects.filter(process=process, member__room=room)
    before = set(listed.values_list("member", flat=True))
    if gone := before - members:
        listed.filter(member__in=gone).delete()
        room.members.filter(pk__in=gone).update(seen_at=now)
    Presence.objects.bulk_create(
        Presence(process_id=process, member_id=member) for member in members - before
    )
