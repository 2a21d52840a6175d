"""Who is online. Each process lists its members and beats; a silent process's list expires."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet, Sum

from game.refusal import Refusal
from rooms import clock
from rooms.models import Presence, Process, Room, Seat, Status
from rooms.people import hosting
from rooms.play import pausing
from rooms.transactions import changing, isolated, short_transaction

EXPIRY: Final = timedelta(seconds=10)
FALTERING_AFTER: Final = timedelta(seconds=4)
"""Two missed beats. The process may come back, but its phones are leaving it."""


def admit(
    process: UUID, room_id: int, staying: Iterable[int], arriving: Sequence[int]
) -> list[bool]:
    """Record the sockets that stay in this process, and say which new ones there was space for.

    A socket is named by its member.
    """
    sockets = Counter(staying)
    with changing(room_id) as room:
        beat(process)
        listed = _listed(room_id)
        in_other_processes = [each for each in listed if each.process_id != process]
        admitted = _with_space(arriving, sockets, in_other_processes)
        arrived = [member for member, fits in zip(arriving, admitted, strict=True) if fits]
        for member in arrived:
            hosting.welcome_back(room, member)
        _replace_list(process, room, listed, sockets + Counter(arrived), clock.now())
        pausing.follow_presence(room, *arrived)
        if moved := [each.pk for each in in_other_processes if each.member_id in arrived]:
            faltered_at = clock.now() - FALTERING_AFTER
            faltering = Presence.objects.filter(pk__in=moved, process__beat_at__lt=faltered_at)
            _make_up_for(room, faltering.values_list("member", flat=True))
    return admitted


def sockets_listed(process: UUID) -> dict[int, int]:
    """By room."""
    own = Presence.objects.filter(process=process)
    return dict(own.values_list("member__room").annotate(Sum("sockets")))


def beat(process: UUID) -> None:
    """In a transaction this also holds the row, so that it is not deleted under a new presence."""
    if not Process.objects.filter(pk=process).update(beat_at=clock.now()):
        new = Process(pk=process, beat_at=clock.now())
        Process.objects.bulk_create([new], ignore_conflicts=True)


def expire_silent(now: datetime) -> None:
    # A beat lies ahead if the system clock was set back after it, but not if `now` has grown old.
    earliest, latest = now - EXPIRY, max(now, clock.now()) + EXPIRY
    _forget(Process.objects.exclude(beat_at__range=(earliest, latest)), gone_since=earliest)


def forget_earlier_runs() -> None:
    """For a server that runs alone, and so need not wait for its predecessor to expire.

    Were another process alive after all, it would record its members again at its next beat.
    """
    _forget(Process.objects.all(), gone_since=clock.now())
    pausing.close_abandoned_rounds()


def too_many_sockets() -> Refusal:
    return Refusal("too_many_sockets", "This room is open in too many tabs. Close some.")


def _forget(silent: QuerySet[Process], gone_since: datetime) -> None:
    for process in silent.values_list("pk", flat=True):
        still_silent = silent.filter(pk=process)
        for room_id in sockets_listed(process):
            with isolated(room_id), changing(room_id) as room:
                if still_silent.exists():
                    listed = _listed(room_id)
                    _replace_list(process, room, listed, Counter(), gone_since)
                    # First, or a round left running days ago would be paused for one more day.
                    pausing.close_if_abandoned(room_id, clock.now())
                    pausing.follow_presence(room)
                    _make_up_for(room, [it.member_id for it in listed if it.process_id == process])
        with short_transaction():
            for row in still_silent.select_for_update():
                row.delete()


def _make_up_for(room: Room, members: Iterable[int]) -> None:
    """They could not act while the process that held their sockets was dead or frozen."""
    playing = Seat.objects.filter(round__room=room, round__status=Status.LIVE, left=False)
    if playing.filter(member__in=members).exists():
        pausing.give_fresh_clocks(room)


def _with_space(arriving: Sequence[int], here: Counter[int], others: list[Presence]) -> list[bool]:
    sockets, limits = here.copy(), settings.MANDLI_LIMITS
    for each in others:
        sockets[each.member_id] += each.sockets
    admitted = []
    for member in arriving:
        fits = sockets.total() < limits["sockets"] and sockets[member] < limits["own_sockets"]
        sockets[member] += fits
        admitted.append(fits)
    return admitted


def _replace_list(
    process: UUID, room: Room, listed: list[Presence], sockets: Counter[int], now: datetime
) -> None:
    own = {each.member_id: each for each in listed if each.process_id == process}
    if gone := own.keys() - sockets.keys():
        Presence.objects.filter(process=process, member__in=gone).delete()
        room.members.filter(pk__in=gone).update(seen_at=now)
    Presence.objects.bulk_create(
        [
            Presence(process_id=process, member_id=member, sockets=count)
            for member, count in sockets.items()
            if member not in own
        ]
    )
    for member, row in own.items():
        if sockets[member] not in (0, row.sockets):
            row.sockets = sockets[member]
            row.save(update_fields=["sockets"])


def _listed(room_id: int) -> list[Presence]:
    return list(Presence.objects.filter(member__room=room_id))
