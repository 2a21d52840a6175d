"""Who the host is."""

from datetime import timedelta
from typing import Final

from game.refusal import Refusal
from rooms import clock
from rooms.changes.locking import changing, changing_as_host
from rooms.models import Member, Room

HOST_GRACE: Final = timedelta(seconds=30)


def hand_over(room_id: int, host_id: int, member_id: int) -> None:
    with changing_as_host(room_id, host_id) as room:
        member = named_member(room, member_id)
        if not member.presences.exists():
            raise Refusal("member_away", "They are not here right now.")
        room.host = member


def replace_absent_host(room_id: int) -> None:
    with changing(room_id) as room:
        online = list(room.members.online())
        host = room.members.current().filter(pk=room.host_id or 0).first()
        # Checked again under the lock: the host may be back, or already replaced.
        if not online or host in online or (host and clock.now() < host.seen_at + HOST_GRACE):
            return
        room.host = next((each for each in online if host and each.pk > host.pk), online[0])


def welcome_back(room: Room, member_id: int) -> None:
    """Inside `changing`: a founder who had been away gets hosting back."""
    # Not after a mere reload, which would undo their own handing over.
    founder = room.founder if member_id == room.founder_id != room.host_id else None
    if founder and not founder.presences.exists() and clock.now() >= founder.seen_at + HOST_GRACE:
        room.host = founder


def named_person(room: Room, member_id: int) -> Member:
    return named_member(room, member_id, bot="")


def named_member(room: Room, member_id: int, **filters: str) -> Member:
    member = room.members.current().filter(pk=member_id, **filters).first()
    if member is None:
        raise Refusal("no_such_member", "That person is not in this room.")
    return member
