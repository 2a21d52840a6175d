"""Counting cards: where the copies of one rank are likely to be."""

from collections.abc import Sequence
from math import comb
from typing import Final

from game.bluff.cards import rank_of
from game.contract import Json, Sight

BELIEVED: Final = 0.75
"""How much of an unseen play of some other rank is taken to be that rank."""

KEPT_BACK: Final = 0.1
"""The odds that a seat passed while holding the rank."""

_PILE: Final = -2
_GONE: Final = -1


class Count:
    """Follows the expected number of copies in each other hand, the pile and the discards.

    The bot's own cards and those shown at a call move for certain. Claims move as likely as they
    sound, and less with more `doubt`. `events` may stop short of a play that is being judged.
    """

    def __init__(
        self, sight: Sight, events: Sequence[Json], rank: str, copies: int, doubt: float
    ) -> None:
        self._me, self._rank, self._doubt = sight.seat, rank, doubt
        seats = len(sight.view["seats"])
        since = events[0]["n"] - 1 if events else 0
        moves = {each.events_before: each for each in sight.own_moves[-len(events) - 1 :]}
        first = next((each.view for at, each in moves.items() if at >= since), sight.view)
        self._sizes = [shown["cards"] for shown in first["seats"]]
        share = (copies - self._among(first["hand"])) / (seats - 1)
        self._expected = [0 if seat == self._me else share for seat in range(seats)] + [0.01, 0.01]
        self._own_in_pile = self._own_gone = 0
        self._on_pile = False
        for event, following in zip(events, [*events[1:], {}], strict=False):
            kind = event["kind"]
            if kind == "play" and event["seat"] == self._me:
                self._on_pile = event["rank"] == rank
                if own := moves.get(event["n"] - 1):
                    self._own_in_pile += self._among(own.action["cards"])
            elif kind == "play":
                self._played(event, shown=following.get("cards"))
            elif kind == "pass":
                self._passed(event["seat"])
            elif kind == "showdown":
                self._taken(event["claimant" if event["lied"] else "caller"], event["pile"])
            elif kind == "discard":
                self._discarded()
        held = self._among(sight.view["hand"])
        self.at_large = max(copies - held - self._own_in_pile - self._own_gone, 0)
        """Copies that another hand could hold."""

    def holdings(self, seat: int) -> list[float]:
        """The odds that a seat holds 0, 1, 2... copies."""
        each = min(max(self._expected[seat] / sum(self._expected), 0.01), 0.97)
        return binomial(self.at_large, each)

    def _among(self, cards: Sequence[str]) -> int:
        return [rank_of(card) for card in cards].count(self._rank)

    def _played(self, play: Json, shown: Sequence[str] | None) -> None:
        seat, count, expected = play["seat"], play["count"], self._expected
        size = max(self._sizes[seat], count)
        self._sizes[seat] = size - count
        self._on_pile = play["rank"] == self._rank
        if shown:
            moved: float = self._among(shown)
        elif self._on_pile:
            plausible = expected[seat] / count
            moved = count * plausible / (plausible + self._doubt)
        else:
            moved = expected[seat] * count / size * (1 - BELIEVED)
        if self._on_pile or moved > expected[seat]:
            self._suppose(seat, moved + max(expected[seat] - count, expected[seat] * KEPT_BACK))
        moved = min(moved, expected[seat])
        expected[seat] -= moved
        expected[_PILE] += moved

    def _passed(self, seat: int) -> None:
        if self._on_pile and seat != self._me:
            self._suppose(seat, self._expected[seat] * KEPT_BACK)

    def _suppose(self, seat: int, held: float) -> None:
        """Learn that a seat holds so many, which leaves more or fewer for everywhere else."""
        expected = self._expected
        total = sum(expected)
        scale = max(total - held, 0.05) / max(total - expected[seat], 0.01)
        expected[:] = [each * scale for each in expected]
        expected[seat] = held

    def _taken(self, seat: int, cards: int) -> None:
        if seat != self._me:
            self._expected[seat] += self._expected[_PILE] + self._own_in_pile
            self._sizes[seat] += cards
        self._expected[_PILE], self._own_in_pile = 0.01, 0

    def _discarded(self) -> None:
        self._expected[_GONE] += self._expected[_PILE]
        self._own_gone += self._own_in_pile
        self._expected[_PILE], self._own_in_pile = 0.01, 0


def binomial(trials: int, odds: float) -> list[float]:
    """
    >>> binomial(2, 0.5)
    [0.25, 0.5, 0.25]
    """
    return [comb(trials, k) * odds**k * (1 - odds) ** (trials - k) for k in range(trials + 1)]
