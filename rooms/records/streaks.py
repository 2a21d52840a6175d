"""Runs of wins."""

from bisect import bisect
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Final

from django.db.models import Aggregate, JSONField, Q


class JsonArray(Aggregate):
    """A group's values as one list, which is many times quicker to fetch than a row for each."""

    function = "JSON_GROUP_ARRAY"
    output_field = JSONField()

    def as_postgresql(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, function="JSONB_AGG", **context)


ROUND_NUMBERS: Final = {
    "won": JsonArray("number", filter=Q(wins=1)),
    "lost": JsonArray("number", filter=Q(wins=0, rounds=1)),
    "voided": JsonArray("number", filter=Q(rounds=-1)),
}
"""Annotations for ledger entries grouped by member. They are the arguments of `Outcomes.add`."""


@dataclass(slots=True)
class Outcomes:
    """The numbers of the rounds that one player won and lost."""

    won: set[int] = field(default_factory=set)
    lost: set[int] = field(default_factory=set)

    def add(self, won: list[int] | None, lost: list[int] | None, voided: list[int] | None) -> None:
        won, lost = won or [], lost or []
        void: set[int] = set()
        if voided:
            # A round is listed once more for each time that its void was taken back.
            counted = Counter(won + lost)
            void = {number for number, times in Counter(voided).items() if times >= counted[number]}
        for known, more in ((self.won, won), (self.lost, lost)):
            known.update(more)
            known.difference_update(void)

    def latest(self) -> list[dict[str, int]]:
        """The last five, oldest first.

        >>> Outcomes(won={7}, lost={5}).latest()
        [{'round': 5, 'won': False}, {'round': 7, 'won': True}]
        """
        numbers = sorted(self.won | self.lost)[-5:]
        return [{"round": number, "won": number in self.won} for number in numbers]

    def streaks(self) -> dict[str, int]:
        """
        >>> Outcomes(won={1, 2, 4, 7}, lost={5}).streaks()
        {'streak': 1, 'best_streak': 3}
        """
        losses = sorted(self.lost)
        # Wins are in one run when the same number of losses came before them.
        runs = Counter(map(partial(bisect, losses), self.won))
        return {"streak": runs[len(losses)], "best_streak": max(runs.values(), default=0)}
