from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from game.contract import Json
from rooms.models import LedgerEntry, Round, Seat


@dataclass(frozen=True, slots=True)
class EndedRound:
    """A finished or closed round, as it was frozen. The rules are never run on it again."""

    row: Round
    record: Json
    last_views: dict[int, Json]
    """By member."""

    results: Sequence[LedgerEntry] = ()
    """What finishing it, just now, added to the ledger."""

    changed_room: bool = False
    """Whether ending it, just now, altered more of the room than its points."""

    @classmethod
    def of(cls, row: Round, seats: Iterable[Seat]) -> Self:
        assert row.record is not None, "a round is frozen in the transaction that ends it"
        return cls(row, row.record, {seat.member_id: seat.last_view or {} for seat in seats})

    @property
    def seq(self) -> int:
        return int(self.record["seq"])

    @property
    def events(self) -> list[Json]:
        events: list[Json] = self.record["events"]
        return events
