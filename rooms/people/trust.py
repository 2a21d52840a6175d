"""How far a room trusts a host. Anyone with the code can become host of an empty room."""

from datetime import timedelta
from typing import Final

from django.db.models import Q, QuerySet

from game.refusal import Refusal
from rooms.models import Member, Room, Seat, Status

HOST_GRACE: Final = timedelta(seconds=30)
"""How long a host may be away before someone else becomes host."""


def marked(room: Room) -> Q:
    """Selects the members who are trusted without a look at their rounds."""
    return Q(trusted=True) | Q(pk=room.founder_id or 0)


def is_trusted(room: Room, member: Member) -> bool:
    """Rounds that strangers played among themselves, or with bots, earn no trust."""
    if member.trusted or member.pk == room.founder_id:
        return True
    finished = member.seats.filter(round__status=Status.FINISHED, left=False).values("round")
    company = room.members.filter(marked(room))
    return Seat.objects.filter(round__in=finished, member__in=company).exists()


def trusted_people(room: Room) -> QuerySet[Member]:
    """Every member who is a person, and of whom `is_trusted` holds."""
    company = Seat.objects.filter(member__in=room.members.filter(marked(room))).values("round")
    players = Seat.objects.filter(round__in=company, round__status=Status.FINISHED, left=False)
    return room.members.current().filter(marked(room) | Q(pk__in=players.values("member")), bot="")


def has_stand_in_host(room: Room) -> bool:
    return room.host is not None and not is_trusted(room, room.host)


def require_trusted_host(room: Room) -> None:
    if has_stand_in_host(room):
        raise stand_in_host()


def stand_in_host() -> Refusal:
    return Refusal(
        "stand_in_host",
        "You are only standing in as host. Leave that to someone who has played here before: "
        "tap their name in the room, and make them host.",
    )
