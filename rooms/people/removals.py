"""Who has been removed from a room, and could be let back."""

from django.db.models import QuerySet

from rooms.models import Member, Room


def removed_people(room: Room) -> QuerySet[Member]:
    """The latest removed come first."""
    gone = room.members.filter(removed_at__isnull=False, merged_into=None, erased=False, bot="")
    return gone.order_by("-removed_at")
