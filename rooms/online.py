"""Reading who is connected to a room, through any process."""

from django.db.models import QuerySet

from rooms.db.prepared import prepared
from rooms.models import Member


def connected_members(room_id: int) -> set[int]:
    return {member for (member,) in _online(room_id)}


@prepared
def _online(room_id: int) -> QuerySet[Member, tuple[int]]:
    return Member.objects.online().filter(room=room_id).values_list("pk")
