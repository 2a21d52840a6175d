"""What a bot sees at a glance, with no memory of the round."""

from collections.abc import Sequence
from typing import Final

from game.bluff.cards import RANKS, SUITS, rank_of
from game.bluff.deal import decks_for
from game.contract import Json, Need, Sight

CALL: Final[Json] = {"action": "call"}
PASS: Final[Json] = {"action": "pass"}


class Situation:
    def __init__(self, sight: Sight) -> None:
        view, offer = sight.view, sight.offer
        self.seat = sight.seat
        self.actions: list[str] = offer["actions"]
        self.most: int = offer.get("max_cards", 0)
        self.hand: list[str] = view["hand"]
        self.pile: int = view["pile"]
        self.claim: Json = view["claim"] or {}
        self.claimed_rank: str = view["rank"] or ""
        self.copies = len(SUITS) * decks_for(len(view["seats"]))
        self.in_sequence: bool = sight.options.get("ranks_in_sequence", False)
        self.out_of_turn = sight.need is Need.CHANCE
        ranks = offer.get("ranks", ())
        self.due: str | None = ranks[0] if len(ranks) == 1 else None
        self.rivals: dict[int, int] = {
            seat: shown["cards"]
            for seat, shown in enumerate(view["seats"])
            if seat != sight.seat and not shown["left"]
        }
        self.by_rank: dict[str, list[str]] = {}
        for card in self.hand:
            self.by_rank.setdefault(rank_of(card), []).append(card)

    @property
    def facing_last_cards(self) -> bool:
        return "call" in self.actions and self.rivals[self.claim["seat"]] == 0

    @property
    def next_seat(self) -> int:
        return min(self.rivals, key=lambda seat: seat < self.seat)

    def holding(self, rank: str) -> list[str]:
        return self.by_rank.get(rank, [])

    def junk(self, rank: str) -> list[str]:
        """The cards of other ranks, those least likely to make a true play first."""
        others = [each for each in self.by_rank if each != rank]
        if self.in_sequence:
            lap, now = len(self.rivals) + 1, RANKS.index(rank)
            coming = [RANKS[(now + lap * turn) % len(RANKS)] for turn in range(len(RANKS))]
            others.sort(key=coming.index, reverse=True)
        else:
            others.sort(key=lambda each: len(self.by_rank[each]))
        return [card for each in others for card in self.by_rank[each]]


def play(cards: Sequence[str], rank: str) -> Json:
    return {"action": "play", "cards": list(cards), "rank": rank}
