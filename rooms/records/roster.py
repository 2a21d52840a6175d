from collections.abc import Iterator

from django.db.models import QuerySet

from game.contract import Json
from rooms.models import Member
from rooms.prepared import prepared


class Roster:
    """Everyone who has been in a room. A merged duplicate answers as the member who was kept."""

    def __init__(self, room_id: int) -> None:
        self._members = {member.pk: member for member in _everyone(room_id)}

    def __getitem__(self, member_id: int) -> Member:
        member = self._members[member_id]
        return self._members[member.merged_into_id] if member.merged_into_id else member

    def __contains__(self, member_id: int) -> bool:
        return member_id in self._members

    def __iter__(self) -> Iterator[Member]:
        return (member for member in self._members.values() if not member.merged_into_id)

    @property
    def has_departures(self) -> bool:
        return any(member.removed_at for member in self._members.values())

    def ids_of(self, member: Member) -> list[int]:
        return [each for each in self._members if self[each] == member]


@prepared
def _everyone(room_id: int) -> QuerySet[Member]:
    return Member.objects.filter(room=room_id)


def describe(member: Member) -> Json:
    return {
        "member": member.pk,
        "name": member.name,
        "colour": member.colour,
        "bot": member.bot or None,
    }
