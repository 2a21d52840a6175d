from collections.abc import Iterable, Iterator

from django.db.models import Max

from game.contract import Json
from rooms.models import Member


class Roster:
    """Everyone who has been in a room. A merged duplicate answers as the member who was kept."""

    def __init__(self, room_id: int, *, current_only: bool = False) -> None:
        """With `current_only`, those who have gone are read only when `include` names them."""
        everyone = Member.objects.filter(room=room_id)
        found = everyone.current() if current_only else everyone
        self._members = {member.pk: member for member in found}
        self.last_departure = everyone.aggregate(at=Max("removed_at"))["at"]

    def __getitem__(self, member_id: int) -> Member:
        member = self._members[member_id]
        return self._members[member.merged_into_id] if member.merged_into_id else member

    def __contains__(self, member_id: int) -> bool:
        return member_id in self._members

    def __iter__(self) -> Iterator[Member]:
        return (member for member in self._members.values() if not member.merged_into_id)

    @property
    def has_departures(self) -> bool:
        return self.last_departure is not None

    def include(self, member_ids: Iterable[int]) -> None:
        if missing := set(member_ids) - self._members.keys():
            found = Member.objects.in_bulk(missing)
            self._members = dict(sorted((self._members | found).items()))
            self.include(each.merged_into_id for each in found.values() if each.merged_into_id)

    def by_id(self) -> dict[int, Member]:
        return {member_id: self[member_id] for member_id in self._members}

    def ids_of(self, member: Member) -> list[int]:
        return [each for each in self._members if self[each] == member]


def describe(member: Member) -> Json:
    return {
        "member": member.pk,
        "name": member.name,
        "colour": member.colour,
        "bot": member.bot or None,
    }
