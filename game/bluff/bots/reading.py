"""Learning from the log how each opponent lies and calls.

A round is too short to estimate many rates. So each opponent is taken to be one of a few kinds of
player, and everything that they do shifts the odds between the kinds, by Bayes' rule.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, log
from typing import Final, TypeAlias, TypeVar

from game.bluff.cards import rank_of
from game.contract import Json

Kind = TypeVar("Kind", "Liar", "Caller")
Seen = TypeVar("Seen")

ANYONE: Final = -1
"""When anyone may call, the whole table is read as one caller."""

BIG: Final = 4
"""Plays of more cards than this are read as plays of this many."""

SURPRISE: Final = 0.02
"""Nobody is true to their kind every time."""

COMPANY: Final = 0.6
"""People who play together play alike, so what the others do counts this much about a seat."""

MOST_FROM_COMPANY: Final = 5
"""In moves, so that a seat's own record soon outweighs it."""

Turn: TypeAlias = tuple[bool, int, bool | None]
"""Whether it opened a pile, how many cards it played (0 is a pass), and if shown, whether false."""

Chance: TypeAlias = tuple[bool, int, str]
"""Whether a play opened a pile, how many cards it claimed, and what kind of event followed."""

# The odds of holding 0, 1, 2... of a rank, for one deck and for two.
_FOLLOWING: Final = {4: (0.5, 0.3, 0.13, 0.05, 0.02), 8: (0.4, 0.28, 0.17, 0.08, 0.07)}
_OPENING: Final = {4: (0, 0.25, 0.35, 0.25, 0.15), 8: (0, 0.15, 0.25, 0.25, 0.35)}


@dataclass(frozen=True, slots=True, eq=False)
class Liar:
    prior: float
    bluffs: float
    pads: float
    sizes: tuple[float, float, float, float]
    """The odds that a lie has 1, 2, 3 or more cards."""

    def odds(self, count: int, holdings: Sequence[float]) -> tuple[float, float]:
        """The odds of playing this many truly, and falsely, given the odds of each holding."""
        size = self.sizes[min(count, BIG) - 1]
        true, false = 0.0, holdings[0] * self.bluffs * size
        for held, likely in enumerate(holdings[1:], 1):
            false += likely * self.pads * size * (1 if held < count else 0.3)
            if held >= count:
                pads = self.pads if held < BIG else 0
                true += likely * (1 - pads) * (0.9 if held == count or count >= BIG else 0.1)
        return true, false


@dataclass(frozen=True, slots=True, eq=False)
class Caller:
    prior: float
    opening: tuple[float, float, float, float]
    following: tuple[float, float, float, float]
    """How often it calls a play of 1, 2, 3 or more cards."""

    counts: float = 0
    """How often it notices that its own hand disproves a claim."""

    when_stuck: bool = False

    def rate(self, opened: bool, count: int) -> float:
        return (self.opening if opened else self.following)[min(count, BIG) - 1]


LIARS: Final = (
    Liar(0.2, bluffs=0.02, pads=0.01, sizes=(0.5, 0.3, 0.1, 0.1)),
    Liar(0.3, bluffs=0.45, pads=0.15, sizes=(0.5, 0.33, 0.12, 0.05)),
    Liar(0.15, bluffs=0.95, pads=0.05, sizes=(0.85, 0.1, 0.03, 0.02)),
    Liar(0.2, bluffs=0.9, pads=0.75, sizes=(0.3, 0.42, 0.2, 0.08)),
    Liar(0.08, bluffs=0.97, pads=0.97, sizes=(0.02, 0.02, 0.02, 0.94)),
    Liar(0.07, bluffs=0.6, pads=0.9, sizes=(0.25, 0.25, 0.25, 0.25)),
)
CALLERS: Final = (
    Caller(0.15, (0.02, 0.02, 0.02, 0.02), (0.02, 0.02, 0.02, 0.02)),
    Caller(0.12, (0.02, 0.03, 0.15, 0.4), (0.03, 0.08, 0.3, 0.65), counts=1),
    Caller(0.13, (0.25, 0.25, 0.25, 0.25), (0.25, 0.25, 0.25, 0.25)),
    Caller(0.35, (0.15, 0.25, 0.45, 0.6), (0.3, 0.55, 0.8, 0.9), counts=1),
    Caller(0.18, (0.5, 0.68, 0.72, 0.8), (0.75, 0.8, 0.8, 0.8), when_stuck=True),
    Caller(0.07, (0.95, 0.95, 0.95, 0.95), (0.95, 0.95, 0.95, 0.95), counts=1),
)


class Reading:
    def __init__(self, me: int, events: Sequence[Json], copies: int, anyone_may_call: bool) -> None:
        self._me, self._copies = me, copies
        self._turns: defaultdict[int, list[Turn]] = defaultdict(list)
        self._chances: defaultdict[int, list[Chance]] = defaultdict(list)
        self.opened = False
        """Whether the last play opened its pile."""

        self.picked_up: defaultdict[int, dict[str, int]] = defaultdict(dict)
        """By seat, how many of each rank it was seen to pick up and has not claimed since."""

        fresh, count = True, 0
        for event in events:
            kind = event["kind"]
            if kind == "leave":
                continue
            if count and not event.get("timed_out"):
                judge = event["caller" if kind == "showdown" else "seat"]
                self._chances[ANYONE if anyone_may_call else judge].append(
                    (self.opened, count, kind)
                )
            if kind == "play":
                self.opened, fresh, count = fresh, False, min(event["count"], BIG)
                self._turns[event["seat"]].append((self.opened, count, None))
                self.picked_up[event["seat"]].pop(event["rank"], None)
                continue
            if kind == "pass":
                self._turns[event["seat"]].append((False, 0, None))
            elif kind == "showdown" and count:
                self._turns[event["claimant"]][-1] = (self.opened, count, event["lied"])
                taken = self.picked_up[event["claimant" if event["lied"] else "caller"]]
                for rank in map(rank_of, event["cards"]):
                    taken[rank] = taken.get(rank, 0) + 1
            fresh, count = kind != "pass", 0

    def liar(self, seat: int) -> dict[Liar, float]:
        seen = self._evidence(self._turns, seat)
        return _likely(LIARS, seen, lambda kind, turn: _turn_odds(kind, turn, self._copies))

    def caller(self, seat: int) -> dict[Caller, float]:
        return _likely(CALLERS, self._evidence(self._chances, seat), _chance_odds)

    def bitten(self, count: int) -> float:
        """How often the bot's own plays of this size were caught."""
        shown = [lied for _, size, lied in self._turns[self._me] if size == min(count, BIG)]
        return shown.count(True) / (shown.count(True) + shown.count(None) + 0.7)

    def _evidence(self, by_seat: Mapping[int, list[Seen]], seat: int) -> dict[Seen, float]:
        """What a seat has done, and faintly what the other opponents have."""
        others = [each for at, did in by_seat.items() if at not in (seat, self._me) for each in did]
        weight = min(COMPANY, MOST_FROM_COMPANY / max(len(others), 1))
        seen = {each: times * weight for each, times in Counter(others).items()}
        for each, times in Counter(by_seat.get(seat, ())).items():
            seen[each] = seen.get(each, 0) + times
        return seen


def usual_holdings(opened: bool, copies: int) -> Sequence[float]:
    return (_OPENING if opened else _FOLLOWING)[copies]


@cache
def _turn_odds(kind: Liar, turn: Turn, copies: int) -> float:
    opened, count, lied = turn
    holdings = usual_holdings(opened, copies)
    if count == 0:
        return log(holdings[0] * (1 - kind.bluffs) + SURPRISE)
    true, false = kind.odds(count, holdings)
    return log({None: true + false, True: false, False: true}[lied] + SURPRISE / BIG)


@cache
def _chance_odds(kind: Caller, chance: Chance) -> float:
    opened, count, answer = chance
    calls = kind.rate(opened, count)
    passes = SURPRISE if kind.when_stuck else 0.35
    return log(
        calls
        if answer == "showdown"
        else (1 - calls) * (passes if answer == "pass" else 1 - passes)
    )


def _likely(
    kinds: Sequence[Kind], seen: Mapping[Seen, float], log_odds: Callable[[Kind, Seen], float]
) -> dict[Kind, float]:
    scores = [sum(times * log_odds(kind, each) for each, times in seen.items()) for kind in kinds]
    best = max(scores)
    odds = [kind.prior * exp(score - best) for kind, score in zip(kinds, scores, strict=True)]
    total = sum(odds)
    return {kind: each / total for kind, each in zip(kinds, odds, strict=True)}
