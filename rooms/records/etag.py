import hashlib
from typing import NamedTuple

from rooms.models import EntryKind, LedgerEntry, Round, Status
from rooms.records.roster import Roster, describe


class Progress(NamedTuple):
    """How far a room's records have got."""

    last_ended: int | None = None
    last_amendment: int | None = None

    @classmethod
    def read(cls, room_id: int) -> "Progress":
        ended = Round.objects.filter(room=room_id).exclude(status=Status.LIVE).order_by("number")
        amended = LedgerEntry.objects.filter(room=room_id).exclude(kind=EntryKind.RESULT)
        return cls(
            ended.values_list("number", flat=True).last(),
            amended.values_list("pk", flat=True).last(),
        )

    def etag(self, season: int, roster: Roster) -> str:
        """A short name that changes whenever the records do, so a page can tell it is stale."""
        # Erasing someone who has gone dates their departure afresh.
        people = [describe(each) for each in roster if not each.removed_at], roster.last_departure
        return hashlib.sha256(repr((season, self, people)).encode()).hexdigest()[:12]


def records_etag(room_id: int, season: int, roster: Roster) -> str:
    return Progress.read(room_id).etag(season, roster)
