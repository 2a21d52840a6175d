import hashlib

from rooms.models import EntryKind, LedgerEntry, Round, Status
from rooms.records.roster import Roster, describe


def records_etag(room_id: int, season: int, roster: Roster) -> str:
    """A short name that changes whenever a room's records do, so a page can tell it is stale."""
    # Erasing someone who has gone dates their departure afresh.
    people = [describe(each) for each in roster if not each.removed_at], roster.last_departure
    ended = Round.objects.filter(room=room_id).exclude(status=Status.LIVE)
    amended = LedgerEntry.objects.filter(room=room_id).exclude(kind=EntryKind.RESULT)
    last_ended = ended.order_by("-number").values_list("number").first()
    sources = (season, last_ended, amended.values_list("pk").last(), people)
    return hashlib.sha256(repr(sources).encode()).hexdigest()[:12]
