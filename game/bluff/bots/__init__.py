"""Bluff's three bots. Each answers from a `Sight` alone."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Final

from game.bluff.cards import rank_of
from game.contract import Bot, Json, Sight


@dataclass(frozen=True, slots=True)
class Habits:
    lies: float
    calls: float

    def __call__(self, sight: Sight, rng: Random) -> Json | None:
        actions, hand = sight.offer["actions"], sight.view["hand"]
        if "play" not in actions:
            return {"action": "call"}
        held = Counter(map(rank_of, hand))
        rank = max(sight.offer["ranks"], key=held.__getitem__)
        if true := [card for card in hand if rank_of(card) == rank]:
            return {"action": "play", "cards": true[: sight.offer["max_cards"]], "rank": rank}
        if "call" in actions and rng.random() < self.calls:
            return {"action": "call"}
        if rng.random() < self.lies:
            return {"action": "play", "cards": [rng.choice(hand)], "rank": rank}
        return {"action": "pass"}


LEVELS: Final[dict[str, Bot]] = {
    "medium": Habits(lies=0.3, calls=0.3),
    "easy": Habits(lies=0.6, calls=0.1),
    "hard": Habits(lies=0.15, calls=0.4),
}
