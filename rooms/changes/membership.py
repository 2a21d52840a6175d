"""Making a room, joining it, and giving up or losing a seat."""

from dataclasses import dataclass
from typing import Final

from django.db import transaction

from game.refusal import Refusal
from game.registry import DEFAULT_GAME
from rooms import clock, identity
from rooms.changes import moves, pausing
from rooms.changes.hosting import checked_game, checked_mode, named_member
from rooms.changes.locking import changing, changing_as_host
from rooms.colours import choose_colour
from rooms.models import Cause, Member, Mode, Room
from rooms.names import clean_name, name_key
from rooms.play import loading

MOST_MEMBERS: Final = 200


@dataclass(frozen=True, slots=True)
class Newcomer:
    secret: str
    name: str
    colour: str | None = None
    watch: bool = False


@transaction.atomic
def create_room(host: Newcomer, game: str | None = None, mode: str | None = None) -> Member:
    room = Room.objects.create(
        game=checked_game(game or DEFAULT_GAME),
        mode=checked_mode(mode or Mode.SAATH),
        created_at=clock.now(),
    )
    room.host = member = _admit(room, host)
    room.save()
    return member


def join(room_id: int, newcomer: Newcomer) -> Member:
    with changing(room_id) as room:
        identity.require_open_door(room, newcomer.secret)
        # A form that is sent twice joins once.
        return identity.find_member(room, newcomer.secret) or _admit(room, newcomer)


def leave(room_id: int, member_id: int) -> None:
    with changing(room_id) as room:
        room.members.filter(pk=member_id).update(watching=True)
        _unseat(room, member_id, Cause.PLAYER)


def sit(room_id: int, member_id: int) -> None:
    with changing(room_id) as room:
        room.members.filter(pk=member_id).update(watching=False)


def remove(room_id: int, host_id: int, member_id: int) -> None:
    with changing_as_host(room_id, host_id) as room:
        if member_id == host_id:
            raise Refusal("cannot_remove_self", "Make someone else the host first.")
        member = named_member(room, member_id)
        member.removed_at = clock.now()
        member.save(update_fields=["removed_at"])
        _unseat(room, member_id, Cause.HOST)


def _admit(room: Room, newcomer: Newcomer) -> Member:
    name = clean_name(newcomer.name)
    key = name_key(name)
    others = list(room.members.current())
    if any(other.name_key == key for other in others):
        raise Refusal(
            "name_taken",
            "Someone here already has that name. If it is you, use the browser that you joined "
            "with. If not, add an initial.",
        )
    if len(others) >= MOST_MEMBERS:
        raise Refusal("room_full", "A room holds up to %(most)s people.", most=MOST_MEMBERS)
    now = clock.now()
    member = room.members.create(
        name=name,
        name_key=key,
        colour=choose_colour((other.colour for other in others), newcomer.colour),
        watching=newcomer.watch,
        joined_at=now,
        seen_at=now,
    )
    member.credentials.create(digest=identity.digest(newcomer.secret))
    return member


def _unseat(room: Room, member_id: int, cause: Cause) -> None:
    row = loading.live_row(room.pk)
    if row and row.seats.filter(member=member_id, left=False).update(left=True):
        live = loading.load_live(row)
        moves.append(live, live.draft_leave(member_id, cause, clock.now()))
        pausing.follow_presence(room)
