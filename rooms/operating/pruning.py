"""Rooms that were made and never played in."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from rooms.changes.ownership import delete_room
from rooms.models import Member, Room, Round


def unplayed(quiet_since: datetime) -> QuerySet[Room]:
    """Rooms where nothing was ever dealt, and nobody has been since then."""
    lately = Q(seen_at__gt=quiet_since) | Q(presences__isnull=False)
    return Room.objects.filter(
        ~Exists(Round.objects.filter(room=OuterRef("pk"))),
        ~Exists(Member.objects.filter(lately, room=OuterRef("pk"))),
        created_at__lte=quiet_since,
    ).order_by("pk")


@transaction.atomic
def prune(room_id: int, quiet_since: datetime) -> bool:
    """Delete the room, unless somebody has come back since it was listed."""
    room = Room.objects.select_for_update().filter(pk=room_id).first()
    if room is None or not unplayed(quiet_since).filter(pk=room_id).exists():
        return False
    delete_room(room_id)
    return True
