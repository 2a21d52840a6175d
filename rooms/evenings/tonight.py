"""Which evening it is, whether it has ended, and whether a night is being played in it.

An evening's end is worked out and not stored, so the move that ends a round writes nothing more.
"""

from datetime import datetime, timedelta
from typing import Final

from django.db.models import Sum
from django.db.models.functions import Coalesce

from rooms import clock
from rooms.models import LedgerEntry, Night, Room, Round, Status

EVENING_GAP: Final = timedelta(hours=4)
"""A break this long ends an evening. Midnight does not."""


def latest_round(room_id: int) -> Round | None:
    return Round.objects.filter(room=room_id).defer("deck", "record").order_by("number").last()


def rounds_counted(room_id: int, evening: int) -> int:
    played = Round.objects.filter(room=room_id, evening=evening)
    return played.filter(status=Status.FINISHED, voided=False).count()


def has_ended(room: Room, latest: Round) -> bool:
    """Whether the host has ended the latest round's evening, or it has reached its target."""
    if latest.status == Status.LIVE:
        return False
    if room.last_round == latest.number:
        return True
    if room.extended_evening == latest.evening:
        return False
    if room.play_to_rounds and rounds_counted(room.pk, latest.evening) >= room.play_to_rounds:
        return True
    return bool(room.play_to_points) and _best_score(latest) >= room.play_to_points


def has_lapsed(latest: Round, now: datetime) -> bool:
    """Whether nobody has played for so long that the evening is past."""
    if latest.status == Status.LIVE:
        return False
    # An abandoned round's end is when it was given up on, long after anyone played.
    finished = latest.status == Status.FINISHED and latest.ended_at
    return now - (finished or latest.started_at) >= EVENING_GAP


def is_over(room: Room, latest: Round) -> bool:
    return has_lapsed(latest, clock.now()) or has_ended(room, latest)


def open_night(room: Room, latest: Round | None) -> Night | None:
    """The night whose deal is being played, or is to follow."""
    if latest is None or (night := latest.night) is None or night.ended or is_over(room, latest):
        return None
    return night if night.deals or latest.status == Status.LIVE else None


def _best_score(latest: Round) -> int:
    """Of a person, because a bot cannot win an evening."""
    entries = LedgerEntry.objects.filter(
        round__room=latest.room_id, round__evening=latest.evening, member__bot=""
    )
    people = entries.values(person=Coalesce("member__merged_into", "member"))
    return max(people.annotate(total=Sum("points")).values_list("total", flat=True), default=0)
