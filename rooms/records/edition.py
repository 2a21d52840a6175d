import hashlib

from rooms.models import EntryKind, LedgerEntry, Round, Status
from rooms.records.roster import Roster, describe


def edition(room_id: int, season: int, roster: Roster) -> str:
    """A short name that changes whenever a room's records do, so a page can tell it is stale."""
    ended = Round.objects.filter(room=room_id).exclude(status=Status.LIVE).order_by("-number")
    amended = LedgerEntry.objects.filter(room=room_id).exclude(kind=EntryKind.RESULT)
    sources = (
        season,
        ended.values_list("number").first(),
        amended.order_by("-pk").values_list("pk").first(),
        [(describe(member), member.removed_at) for member in roster],
    )
    return hashlib.sha256(repr(sources).encode()).hexdigest()[:12]
