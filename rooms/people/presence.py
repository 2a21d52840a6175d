"""Who is online. Each process lists its members and beats; a silent process's list expires."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Final, NamedTuple
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet, Sum

from game.refusal import Refusal
from rooms import clock
from rooms.models import Credential, Presence, Process, Room, Seat, Status
from rooms.people import hosting
from rooms.play import pausing
from rooms.transactions import changing, isolated, short_transaction

EXPIRY: Final = timedelta(seconds=10)
FALTERING_AFTER: Final = timedelta(seconds=4)
"""Two missed beats. The process may come back, but its phones are leaving it."""


class Socket(NamedTuple):
    member: int
    browser: int | None = None
    """None on a page of records, which is shown no cards and makes nobody host."""


def admit(
    process: UUID, room_id: int, staying: Sequence[Socket], arriving: Sequence[Socket]
) -> list[bool]:
    """Record the sockets that stay in this process, and say which new ones there was space for."""
    with changing(room_id) as room:
        beat(process)
        listed = _listed(room_id)
        in_other_processes = [each for each in listed if each.process_id != process]
        admitted = _with_space(arriving, staying, in_other_processes)
        new = [socket for socket, fits in zip(arriving, admitted, strict=True) if fits]
        arrived = [socket.member for socket in new]
        with_cards = _browsers_with_cards(room_id)
        connected = {each.browser for each in staying if each.browser}
        connected.update(*(each.browsers for each in in_other_processes))
        for member, browser in new:
            if browser is None:
                continue
            hosting.welcome_back(room, member)
            connected.add(browser)
            if with_cards.get(member) not in connected:
                _move_cards(member, browser)
                with_cards[member] = browser
        _replace_list(process, room, listed, [*staying, *new], with_cards, clock.now())
        pausing.follow_presence(room, *arrived)
        if moved := [each.pk for each in in_other_processes if each.member_id in arrived]:
            faltered_at = clock.now() - FALTERING_AFTER
            faltering = Presence.objects.filter(pk__in=moved, process__beat_at__lt=faltered_at)
            _make_up_for(room, faltering.values_list("member", flat=True))
    return admitted


def take_cards(room_id: int, process: UUID, member: int, browser: int) -> None:
    with changing(room_id):
        _move_cards(member, browser)
        Presence.objects.filter(process=process, member=member).update(cards_on=browser)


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
                    _replace_list(process, room, listed, [], {}, gone_since)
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


def _browsers_with_cards(room_id: int) -> dict[int, int]:
    """By member."""
    holders = Credential.objects.filter(member__room=room_id, has_cards=True)
    return dict(holders.values_list("member", "pk"))


def _move_cards(member: int, browser: int) -> None:
    own = Credential.objects.filter(member=member)
    own.filter(has_cards=True).update(has_cards=False)
    own.filter(pk=browser).update(has_cards=True)


def _with_space(
    arriving: Sequence[Socket], here: Sequence[Socket], others: list[Presence]
) -> list[bool]:
    sockets, limits = Counter(each.member for each in here), settings.MANDLI_LIMITS
    for each in others:
        sockets[each.member_id] += each.sockets
    admitted = []
    for member, _ in arriving:
        fits = sockets.total() < limits["sockets"] and sockets[member] < limits["own_sockets"]
        sockets[member] += fits
        admitted.append(fits)
    return admitted


def _replace_list(
    process: UUID,
    room: Room,
    listed: list[Presence],
    sockets: Sequence[Socket],
    with_cards: dict[int, int],
    now: datetime,
) -> None:
    own = {each.member_id: each for each in listed if each.process_id == process}
    by_member: dict[int, list[int | None]] = {}
    for member, browser in sockets:
        by_member.setdefault(member, []).append(browser)
    if gone := own.keys() - by_member.keys():
        Presence.objects.filter(process=process, member__in=gone).delete()
        # A founder who has only been reading is still to get hosting back at the table.
        is_due = room.founder_id != room.host_id
        left = [it for it in gone if own[it].browsers or not (is_due and it == room.founder_id)]
        room.members.filter(pk__in=left).update(seen_at=now)
    new = []
    for member, browsers in by_member.items():
        fields = {
            "sockets": len(browsers),
            "browsers": sorted(set(filter(None, browsers))),
            "cards_on": with_cards.get(member),
        }
        if member not in own:
            new.append(Presence(process_id=process, member_id=member, **fields))
        elif any(getattr(own[member], name) != value for name, value in fields.items()):
            Presence.objects.filter(pk=own[member].pk).update(**fields)
    Presence.objects.bulk_create(new)


def _listed(room_id: int) -> list[Presence]:
    return list(Presence.objects.filter(member__room=room_id))
