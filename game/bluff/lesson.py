"""Six turns: a true set that is called, a pair, a lie, a pass, a right call and going out."""

from random import Random
from typing import Final

from game.bluff.bots.situation import CALL, PASS, Situation, play
from game.bluff.cards import DECK, rank_of
from game.contract import Json, Sight
from game.lesson import LEARNER, Lesson

SET: Final = "K"
PAIR: Final = "J"
LONER: Final = "4"
LAST_PAIR: Final = "8"
"""The learner holds two to the end, and so knows that a claim of three is a lie."""

_ARRANGED: Final[tuple[list[str], ...]] = (
    [SET] * 3 + [PAIR] * 2 + [LONER] + [LAST_PAIR] * 2,
    [PAIR],
    [],
    [PAIR],
)
_HAND: Final = len(_ARRANGED[LEARNER])
_TOO_MANY: Final = 3


def deck(rng: Random) -> list[str]:
    shuffled = rng.sample(DECK, len(DECK))
    stock = {rank: [it for it in shuffled if rank_of(it) == rank] for rank in _ARRANGED[LEARNER]}
    filler = [card for card in shuffled if rank_of(card) not in stock]
    cards = []
    for ranks in _ARRANGED:
        cards += [stock[rank].pop() for rank in ranks]
        cards += [filler.pop() for _ in range(_HAND - len(ranks))]
    return cards


def partner(sight: Sight, rng: Random) -> Json | None:
    """Shows what a call is, lets later lies go, and keeps offering one to catch."""
    now = Situation(sight)
    if now.out_of_turn:
        return None
    callers = [event["caller"] for event in sight.events if event["kind"] == "showdown"]
    after_learner = "call" in now.actions and now.claim["seat"] == LEARNER
    if now.facing_last_cards or (after_learner and not callers):
        return CALL
    can_spare = len(now.hand) > _TOO_MANY
    baits = can_spare and now.next_seat == LEARNER and LEARNER not in callers
    if now.due is None:
        if baits and (false := now.junk(LAST_PAIR)[:_TOO_MANY]):
            return play(false, LAST_PAIR)
        return play(now.hand[:1], rank_of(now.hand[0]))
    # Having the last word on this pile lets it open the next one.
    if baits or (can_spare and now.holding(now.due)) or "pass" not in now.actions:
        return play((now.holding(now.due) or now.junk(now.due))[:1], now.due)
    return PASS


FIRST_ROUND: Final = Lesson(len(_ARRANGED), deck, partner)
