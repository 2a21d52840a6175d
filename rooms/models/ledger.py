from collections.abc import Mapping
from typing import Any, Final

from django.db import models

from rooms.models.people import Member
from rooms.models.room import Room
from rooms.models.round import Round

COUNT_COLUMNS: Final = ("points", "rounds", "wins", "right_calls", "caught")
"""The counts that have a column each. A game's other statistics are kept in `statistics`."""


class EntryKind(models.TextChoices):
    RESULT = "result"
    CORRECTION = "correction"
    VOID = "void"
    RESTORE = "restore", "Void taken back"


class LedgerEntry(models.Model):
    """Append-only. Every total is a sum of these, and a void is a result with its signs turned.

    Taking a void back turns them again.
    Only a `reason` is ever rewritten, to take an erased member's name out of it.
    """

    round = models.ForeignKey(Round, models.CASCADE, related_name="ledger")
    member = models.ForeignKey(Member, models.RESTRICT, related_name="ledger")
    kind = models.CharField(max_length=10, choices=EntryKind, default=EntryKind.RESULT)
    at = models.DateTimeField()

    points = models.IntegerField()
    rounds = models.SmallIntegerField(default=0)
    wins = models.SmallIntegerField(default=0)
    right_calls = models.IntegerField(default=0)
    caught = models.IntegerField(default=0)
    statistics = models.JSONField(default=dict, db_default={}, blank=True)

    reason = models.CharField(max_length=200, blank=True)
    # An operator's username, or else the member who did it, whose name may change or be erased.
    author = models.CharField(max_length=150, blank=True)
    by = models.ForeignKey(
        Member, models.RESTRICT, null=True, blank=True, related_name="+", db_index=False
    )
    # For a void and its taking back: how many of the round's voids had been taken back before.
    repeat = models.PositiveIntegerField(default=0, db_default=0)

    # Copied from the round, so that a leaderboard is read from one index.
    room = models.ForeignKey(Room, models.CASCADE, related_name="ledger", db_index=False)
    number = models.PositiveIntegerField()
    game = models.CharField(max_length=32)
    season = models.PositiveIntegerField()
    evening = models.PositiveIntegerField()
    with_bots = models.BooleanField()

    class Meta:
        verbose_name_plural = "ledger entries"
        constraints = [
            models.UniqueConstraint(
                fields=["round", "member", "kind", "repeat"],
                condition=~models.Q(kind=EntryKind.CORRECTION),
                name="points_counted_once",
            ),
            models.CheckConstraint(
                condition=models.Q(repeat=0) | ~models.Q(kind=EntryKind.RESULT),
                name="a_result_never_repeats",
            ),
        ]
        indexes = [
            models.Index(
                fields=[
                    *("room", "member", "evening", "number", "with_bots", "season", "game"),
                    *("points", "rounds", "wins", "right_calls", "caught"),
                ],
                name="leaderboard",
            ),
            models.Index(
                fields=["room", "-id"],
                condition=~models.Q(kind=EntryKind.RESULT),
                name="amendments",
            ),
            models.Index(fields=["by"], condition=models.Q(by__isnull=False), name="amended_by"),
        ]

    def __str__(self) -> str:
        return f"{self.points:+} in round {self.number}"

    @classmethod
    def for_round(cls, row: Round, **fields: object) -> "LedgerEntry":
        copied = ("room_id", "number", "game", "season", "evening", "with_bots")
        return cls(round_id=row.pk, **{name: getattr(row, name) for name in copied}, **fields)

    @property
    def counts(self) -> dict[str, int]:
        """All that this entry adds to a member's totals, by name."""
        return {**{name: getattr(self, name) for name in COUNT_COLUMNS}, **self.statistics}

    @property
    def signature(self) -> str:
        """The name of whoever made an amendment."""
        return (self.by.merged_into or self.by).name if self.by else self.author

    @staticmethod
    def fields_for(counts: Mapping[str, int]) -> dict[str, Any]:
        """The field values of an entry that has these `counts`."""
        others = dict(counts)
        return {name: others.pop(name, 0) for name in COUNT_COLUMNS} | {"statistics": others}


class Call(models.Model):
    """One member publicly challenged another, in a finished round."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="calls")
    caller = models.ForeignKey(Member, models.RESTRICT, related_name="calls_made")
    accused = models.ForeignKey(Member, models.RESTRICT, related_name="calls_faced")
    right = models.BooleanField()
    pile = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return "A right call" if self.right else "A wrong call"
