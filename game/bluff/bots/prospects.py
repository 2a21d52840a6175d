"""A rough chance of winning from a position, for comparing moves by.

A hand costs what it will take to get rid of: mostly one true play for each rank in it, and a little
for each card. Each seat's chance is its share of the table's strength, which falls with that cost.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp
from typing import Final

from game.bluff.bots.situation import Situation
from game.bluff.cards import RANKS

CARD: Final = 0.35
"""The cost of a card, where a rank costs 1."""

LEAD: Final = 2.3
"""What it saves to be sure of a true play."""

STEEPNESS: Final = 2.4
CUSHION: Final = 2.5
"""Strength is (cost + CUSHION) to the power of -STEEPNESS."""

CERTAIN: Final = 0.95
"""The chance of winning with one play left and the right to make it."""

RIVAL: Final = 0.8
"""An unseen hand has fewer ranks than a random one would, since players shed whole ranks."""

JUNK: Final = 0.3
"""The share of a pile that is taken to be other than was claimed."""


@dataclass(frozen=True, slots=True)
class Load:
    """A hand, by its cards and the fewest true plays that would empty it."""

    plays: float
    cards: int


class Prospects:
    def __init__(self, now: Situation) -> None:
        self._now = now
        self._most = now.most or 4
        self._rivals = {seat: self._rival(cards) for seat, cards in now.rivals.items()}
        self._field = sum(self._rivals.values())

    def load(self, held: Iterable[int]) -> Load:
        counts = list(held)
        return Load(sum(-(-count // self._most) for count in counts), sum(counts))

    def with_pile(self, load: Load, holds_rank: bool) -> Load:
        pile = self._now.pile
        junk = pile * 0.8 if self._now.in_sequence else max(pile - self._now.copies, pile * JUNK)
        missing = max(len(RANKS) - load.plays, 0)
        new = missing * (1 - exp(-junk / len(RANKS))) + (pile > 0 and not holds_rank)
        return Load(load.plays + new, load.cards + pile)

    def field(self, seat: int, *, takes: int = 0, leads: bool = False) -> float:
        """The other seats' strength, once one of them has taken cards or the lead."""
        cards = self._now.rivals[seat]
        return self._field - self._rivals[seat] + self._rival(cards, takes, leads)

    def chance(self, load: Load, field: float | None = None, *, sure_play: float = 0) -> float:
        """`sure_play` is the odds of having a true play on the next turn."""
        field = self._field if field is None else field
        cost = load.plays + CARD * load.cards
        plain, ahead = _strength(cost), _strength(cost - LEAD)
        with_play = CERTAIN if load.plays <= 1 else ahead / (ahead + field)
        return sure_play * with_play + (1 - sure_play) * plain / (plain + field)

    def _rival(self, cards: int, takes: int = 0, leads: bool = False) -> float:
        ranks = len(RANKS) * (1 - exp(-(cards + takes * 0.6) / len(RANKS))) * RIVAL
        if leads and ranks < 2:
            return _strength(0) * 2
        return _strength(max(ranks, 1) + CARD * (cards + takes) - LEAD * leads)


def _strength(cost: float) -> float:
    return float((cost + CUSHION) ** -STEEPNESS)
