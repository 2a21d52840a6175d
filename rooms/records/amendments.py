"""Corrections and voids, as the room is told of them."""

from django.db.models import Exists, OuterRef, QuerySet

from rooms.models import EntryKind, LedgerEntry


def among(entries: QuerySet[LedgerEntry]) -> QuerySet[LedgerEntry]:
    return entries.exclude(kind=EntryKind.RESULT).select_related("by__merged_into")


def told_once(entries: QuerySet[LedgerEntry]) -> QuerySet[LedgerEntry]:
    """A void has a row for each player, and the first stands for them all."""
    same = {name: OuterRef(name) for name in ("round", "kind", "repeat")}
    earlier = LedgerEntry.objects.filter(pk__lt=OuterRef("pk"), **same)
    return among(entries).exclude(Exists(earlier.exclude(kind=EntryKind.CORRECTION)))
