"""Changes to a finished round's points. History is never edited: each is new ledger rows."""

from collections import Counter, defaultdict
from typing import Final

from game.refusal import Refusal
from rooms import clock
from rooms.models import EntryKind, LedgerEntry, Member, Round, Status
from rooms.transactions import changing

LONGEST_REASON: Final = 200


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
        entry = _entry(
            row, EntryKind.CORRECTION, member_id, _required(reason), author, points=points
        )
        entry.save()
        return entry


def void(row: Round, reason: str, author: str | Member, rows_seen: int | None = None) -> None:
    """Cancel all that the round has counted for, earlier corrections included."""
    with changing(row.room_id):
        _require_counted(row)
        entries = _entries(row, rows_seen)
        repeat = len({each.repeat for each in entries if each.kind == EntryKind.RESTORE})
        _reverse(row, entries, EntryKind.VOID, repeat, _required(reason), author)


def restore(row: Round, reason: str, author: str | Member, rows_seen: int | None = None) -> None:
    """Take a void back, so that the round counts as it did before. It needs no reason."""
    with changing(row.room_id):
        row.refresh_from_db(fields=["voided"])
        if not row.voided:
            raise Refusal("not_voided", "That round is not voided.")
        voids = [each for each in _entries(row, rows_seen) if each.kind == EntryKind.VOID]
        latest = [each for each in voids if each.repeat == voids[-1].repeat]
        _reverse(row, latest, EntryKind.RESTORE, voids[-1].repeat, reason.strip(), author)


def _entries(row: Round, rows_seen: int | None) -> list[LedgerEntry]:
    # Not `row.ledger`, which may have been prefetched before the lock was taken.
    entries = list(LedgerEntry.objects.filter(round=row).order_by("pk"))
    if rows_seen not in (None, len(entries)):
        raise LedgerGrew
    return entries


def _reverse(
    row: Round,
    entries: list[LedgerEntry],
    kind: EntryKind,
    repeat: int,
    reason: str,
    author: str | Member,
) -> None:
    opposites: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for entry in entries:
        opposites[entry.member_id].subtract(entry.counts)
    for member_id, opposite in opposites.items():
        fields = LedgerEntry.fields_for(opposite)
        _entry(row, kind, member_id, reason, author, repeat=repeat, **fields).save()
    row.voided = kind == EntryKind.VOID
    row.save(update_fields=["voided"])


def _require_counted(row: Round) -> None:
    row.refresh_from_db(fields=["status", "voided"])
    if row.status != Status.FINISHED or row.voided:
        raise Refusal("nothing_counted", "That round counts for nothing.")


def _required(reason: str) -> str:
    if not reason.strip():
        raise Refusal("reason_missing", "Give a reason. The room will see it.")
    return reason.strip()


def _entry(
    row: Round, kind: EntryKind, member_id: int, reason: str, author: str | Member, **counts: object
) -> LedgerEntry:
    if len(reason) > LONGEST_REASON:
        raise Refusal(
            "reason_too_long", "Keep the reason to %(most)s letters.", most=LONGEST_REASON
        )
    signed = {"reason": reason, "by" if isinstance(author, Member) else "author": author}
    return LedgerEntry.for_round(
        row, kind=kind, member_id=member_id, at=clock.now(), **signed, **counts
    )
