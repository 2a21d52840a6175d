"""What the host is told, so that a page offers nothing that would be refused."""

from collections.abc import Sequence
from typing import Final

from rooms.live.outgoing import Person
from rooms.models import Member, Room
from rooms.people import removals, trust

MOST_REMOVED_LISTED: Final = 20


def protected(room: Room, members: Sequence[Member], has_stand_in_host: bool) -> list[int]:
    """The members whom the host cannot remove."""
    safe = {room.host_id, room.founder_id}
    if has_stand_in_host:
        safe.update(trust.trusted_people(room).values_list("pk", flat=True))
    return [member.pk for member in members if member.pk in safe]


def removed(room: Room) -> list[Person]:
    people = removals.removed_people(room)[:MOST_REMOVED_LISTED]
    return [Person(each.pk, each.name, each.colour, None) for each in people]
