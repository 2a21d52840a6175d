"""The operator's changes to points. History is never edited: each is new ledger rows."""

from collections import Counter

from game.refusal import Refusal
from rooms import clock
from rooms.models import EntryKind, LedgerEntry, Round, Status
from rooms.transactions import changing


class LedgerGrew(Exception):
    """The round has rows that the author had not seen."""


class AlreadyCorrected(LedgerGrew):
    """The round has this very correction: the same member, points and reason."""


def correct(
    row: Round, member_id: int, points: int, reason: str, author: str, rows_seen: int | None = None
) -> LedgerEntry:
    """Add to a member's points, or take from them. A repeat adds nothing."""
    with changing(row.room_id):
        _require_counted(row)
        entries = LedgerEntry.objects.filter(round=row)
        own = entries.filter(member=member_id)
        # By what it says, because Back fetches a new form and fills it with the old values.
        if own.filter(kind=EntryKind.CORRECTION, points=points, reason=reason.strip()).exists():
            raise AlreadyCorrected
        if rows_seen not in (None, entries.count()):
            raise LedgerGrew
        if not own.exists():
            raise Refusal("not_seated", "They did not play in that round.")
        entry = _entry(row, EntryKind.CORRECTION, member_id, reason, author, points=points)
        entry.save()
        return entry


def void(row: Round, reason: str, author: str) -> None:
    """Cancel all that the round has counted for, earlier corrections included."""
    with changing(row.room_id):
        _require_counted(row)
        # Not `row.ledger`, which may have been prefetched before the lock was taken.
        entries = list(LedgerEntry.objects.filter(round=row).order_by("pk"))
        for member_id in dict.fromkeys(entry.member_id for entry in entries):
            opposite: Counter[str] = Counter()
            for entry in entries:
                if entry.member_id == member_id:
                    opposite.subtract(entry.counts)
            fields = LedgerEntry.fields_for(opposite)
            _entry(row, EntryKind.VOID, member_id, reason, author, **fields).save()
        row.voided = True
        row.save(update_fields=["voided"])


def _require_counted(row: Round) -> None:
    row.refresh_from_db(fields=["status", "voided"])
    if row.status != Status.FINISHED or row.voided:
        raise Refusal("nothing_counted", "That round counts for nothing.")


def _entry(
    row: Round, kind: EntryKind, member_id: int, reason: str, author: str, **counts: object
) -> LedgerEntry:
    if not reason.strip():
        raise Refusal("reason_missing", "Give a reason. The room will see it.")
    signed = {"reason": reason.strip(), "author": author, "at": clock.now()}
    return LedgerEntry.for_round(row, kind=kind, member_id=member_id, **signed, **counts)
