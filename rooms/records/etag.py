import hashlib

from django.db.models import QuerySet

from rooms.db.prepared import prepared
from rooms.models import EntryKind, LedgerEntry, Round, Status
from rooms.records.roster import Roster, describe


def records_etag(room_id: int, season: int, roster: Roster) -> str:
    """A short name that changes whenever a room's records do, so a page can tell it is stale."""
    # Erasing someone who has gone dates their departure afresh.
    people = [describe(each) for each in roster if not each.removed_at], roster.last_departure
    sources = (season, _last_ended(room_id), _last_amendment(room_id), people)
    return hashlib.sha256(repr(sources).encode()).hexdigest()[:12]


@prepared
def _last_ended(room_id: int) -> QuerySet[Round, tuple[int]]:
    ended = Round.objects.filter(room=room_id).exclude(status=Status.LIVE)
    return ended.order_by("-number").values_list("number")[:1]


@prepared
def _last_amendment(room_id: int) -> QuerySet[LedgerEntry, tuple[int]]:
    amended = LedgerEntry.objects.filter(room=room_id).exclude(kind=EntryKind.RESULT)
    return amended.order_by("-pk").values_list("pk")[:1]
