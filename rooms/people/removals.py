"""Who has been removed from a room, and could be let back."""

from django.db.models import QuerySet

from rooms.models import Member, Room
from rooms.people import trust


def removed_people(room: Room) -> QuerySet[Member]:
    return room.members.filter(removed_at__isnull=False, merged_into=None, erased=False, bot="")


def open_to(room: Room, host: Member) -> QuerySet[Member]:
    """The people whom a trusted host may let back, the latest removed first."""
    removed = removed_people(room).order_by("-removed_at")
    # A browser that came in on a host's word could be an impostor's, with friends outside.
    if trust.is_recent(host.vouched_at):
        return removed.filter(removed_at__gte=host.vouched_at)
    return removed
