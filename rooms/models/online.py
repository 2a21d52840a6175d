"""Reading who is connected to a room, through any process."""

from rooms.models import Member


def connected_members(room_id: int) -> set[int]:
    return set(Member.objects.online().filter(room=room_id).values_list("pk", flat=True))
