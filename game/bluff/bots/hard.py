"""The hard bot: it weighs each sensible move by the chance of winning that it leaves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Final, TypeAlias

from game.bluff.bots.counting import Count, binomial
from game.bluff.bots.prospects import Prospects
from game.bluff.bots.reading import ANYONE, Caller, Reading, usual_holdings
from game.bluff.bots.situation import CALL, PASS, Situation, play
from game.bluff.cards import rank_of
from game.contract import Json, Sight

MEMORY: Final = 300
"""Events that it looks back over, which bounds its time in an endless round."""

WHIM: Final = 0.02
"""Noise on each move's worth, so that close choices cannot be read."""

MOOD: Final = 0.12
"""Noise on the worth of all lies together, so that it sometimes bluffs when the truth would do."""

# The rest were tuned in the arena. They correct for looking only one move ahead.
PILE_SURVIVES: Final = 0.4
"""The odds that a pile is still there on the bot's next turn."""

LEAD_RETURNS: Final = 0.2
"""The odds that an ordinary play draws only passes."""

WARY: Final = 1.3
WARY_OF_THE_STUCK: Final = 1.45
"""Calls are expected this much more often than the reading says."""

DISTRUST: Final = 0.3
"""How much less a liar's claims count for when counting cards."""

SUSPICION: Final = 0.85
CAUGHT: Final = 0.5
PASSING: Final = 0.92
"""Discounts on the odds of a lie, on what is left after being caught, and on passing."""

Weighed: TypeAlias = tuple[float, Json | None]


def hard(sight: Sight, rng: Random) -> Json | None:
    now = Situation(sight)
    if now.facing_last_cards:
        return CALL
    if now.most and len(now.by_rank) == 1 and len(now.hand) <= now.most:
        (rank,) = now.by_rank
        if now.due in (None, rank):
            return play(now.hand, rank)
    moves = _Deliberation(sight, now).moves(daring=rng.lognormvariate(0, MOOD))
    return max(moves, key=lambda move: move[0] * rng.lognormvariate(0, WHIM))[1]


class _Deliberation:
    def __init__(self, sight: Sight, now: Situation) -> None:
        self._sight, self._now = sight, now
        self._events = sight.events[-MEMORY:]
        self._anyone: bool = sight.options.get("anyone_may_call", False)
        self._reading = Reading(sight.seat, self._events, now.copies, self._anyone)
        self._prospects = Prospects(now)
        self._held = {rank: len(cards) for rank, cards in now.by_rank.items()}
        self._load = self._prospects.load(self._held.values())
        self._liar = self._reading.liar(now.claim.get("seat", now.next_seat))
        self._doubt = DISTRUST * sum(kind.bluffs * likely for kind, likely in self._liar.items())

    def moves(self, daring: float) -> Iterator[Weighed]:
        now = self._now
        if "call" in now.actions:
            yield self._calling(), CALL
        if now.out_of_turn or "pass" in now.actions:
            yield (
                PASSING * self._prospects.chance(self._load),
                None if now.out_of_turn else PASS,
            )
        if "play" in now.actions:
            judge = self._reading.caller(ANYONE if self._anyone else now.next_seat)
            # There is nobody to mislead in a seat that calls only by what it holds.
            daring **= 1 - sum(likely for kind, likely in judge.items() if kind.when_stuck)
            for rank in [now.due] if now.due else self._ranks_to_open():
                holdings = self._next_seat_holds(rank)
                for cards in self._candidates(rank):
                    called = self._odds_of_call(judge, len(cards), holdings)
                    mood = 1 if cards == now.holding(rank)[: now.most] else daring
                    yield mood * self._playing(cards, rank, called), play(cards, rank)

    def _ranks_to_open(self) -> list[str]:
        """One rank for each size of set in the hand, and one that the next seat picked up."""
        theirs = self._reading.picked_up[self._now.next_seat]
        # Of sets of one size, the last is kept: one that the next seat is not known to follow.
        mine = sorted(self._held, key=lambda rank: rank not in theirs)
        ranks = list({self._held[rank]: rank for rank in mine}.values())
        planted = max(theirs, key=theirs.__getitem__, default=None)
        return [*ranks, planted] if planted and planted not in ranks else ranks

    def _count(self, rank: str, events: Sequence[Json]) -> Count:
        return Count(self._sight, events, rank, self._now.copies, self._doubt)

    def _odds_of_lie(self) -> float:
        now, opened = self._now, self._reading.opened and not self._now.in_sequence
        seat, count = now.claim["seat"], now.claim["count"]
        judged = -1
        while self._events[judged]["kind"] == "leave":
            judged -= 1
        holdings = self._count(now.claimed_rank, self._events[:judged]).holdings(seat)
        if opened:
            # An opener chooses the rank, and mostly one that it has plenty of.
            holdings = [odds * (held + 0.1) ** 1.5 for held, odds in enumerate(holdings)]
        true = false = 0.0
        usual = usual_holdings(opened, now.copies)
        for kind, likely in self._liar.items():
            truly, falsely = kind.odds(count, holdings)
            # The reading has already been swayed once by the size of this play.
            weight = likely / (sum(kind.odds(count, usual)) + 0.005)
            true += weight * truly
            false += weight * falsely * SUSPICION
        return false / (true + false)

    def _calling(self) -> float:
        now, prospects, seat = self._now, self._prospects, self._now.claim["seat"]
        right = prospects.chance(
            self._load, prospects.field(seat, takes=now.pile), sure_play=self._lead
        )
        burdened = prospects.with_pile(self._load, now.claimed_rank in self._held)
        wrong = prospects.chance(burdened, prospects.field(seat, leads=not now.in_sequence))
        lie = self._odds_of_lie()
        return lie * right + (1 - lie) * wrong

    @property
    def _lead(self) -> float:
        """The odds that opening a pile brings a true play."""
        return 0.4 if self._now.in_sequence else 1

    def _candidates(self, rank: str) -> Iterator[list[str]]:
        now = self._now
        true, junk = now.holding(rank)[: now.most], now.junk(rank)
        if true:
            for false in range(min(now.most - len(true), len(junk)) + 1):
                yield true + junk[:false]
        for false in range(1, min(now.most, len(junk)) + 1):
            yield junk[:false]

    def _next_seat_holds(self, rank: str) -> Sequence[float]:
        now = self._now
        if now.due or rank in self._reading.picked_up[now.next_seat]:
            return self._count(rank, self._events).holdings(now.next_seat)
        unseen = max(sum(now.rivals.values()), now.copies * 7)
        return binomial(now.copies - self._held[rank], now.rivals[now.next_seat] / unseen)

    def _odds_of_call(
        self, judge: dict[Caller, float], count: int, holdings: Sequence[float]
    ) -> float:
        now = self._now
        disproved = sum(holdings[max(now.copies - count + 1, 0) :])
        odds = 0.0
        for kind, likely in judge.items():
            rate = (
                holdings[0] * WARY_OF_THE_STUCK
                if kind.when_stuck
                else kind.rate(now.due is None, count) * WARY
            )
            odds += likely * max(rate, kind.counts * disproved)
        return min(odds, 1)

    def _playing(self, cards: list[str], rank: str, called: float) -> float:
        now, prospects, judge = self._now, self._prospects, self._now.next_seat
        played = Counter(map(rank_of, cards))
        left = prospects.load(held - played.get(each, 0) for each, held in self._held.items())
        if left.cards == 0:
            called = 0.98
        sure = 0.0
        if not now.in_sequence:
            elsewhere = 1 - self._held.get(rank, 0) / now.copies
            sure = LEAD_RETURNS * (1.5 - elsewhere)
            sure += PILE_SURVIVES * (self._held.get(rank, 0) > played[rank])
        unchallenged = prospects.chance(left, sure_play=sure) if left.cards else 1
        if played[rank] == len(cards):
            field = prospects.field(judge, takes=now.pile + len(cards))
            challenged = prospects.chance(left, field, sure_play=self._lead)
        else:
            called = max(called, self._reading.bitten(len(cards)))
            burdened = prospects.with_pile(self._load, rank in self._held)
            challenged = CAUGHT * prospects.chance(
                burdened, prospects.field(judge, leads=not now.in_sequence)
            )
        return called * challenged + (1 - called) * unchallenged
