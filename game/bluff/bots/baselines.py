"""Simple strategies for the arena to measure the bots against."""

from dataclasses import dataclass
from random import Random
from typing import Final

from game.bluff.bots.habits import Habits
from game.bluff.bots.situation import play
from game.contract import Bot, Json, Need, Sight

ALL_THAT_FIT: Final = 8


def at_random(sight: Sight, rng: Random) -> Json | None:
    offer, hand = sight.offer, sight.view["hand"]
    if sight.need is Need.CHANCE and rng.random() < 2 / 3:
        return None
    if (action := rng.choice(offer["actions"])) != "play":
        return {"action": action}
    count = rng.randint(1, min(len(hand), offer["max_cards"]))
    return play(rng.sample(hand, count), rng.choice(offer["ranks"]))


@dataclass(frozen=True, slots=True)
class Turncoat:
    """Earns a reputation with one strategy, then cashes it in with another."""

    first: Bot
    then: Bot
    after_moves: int

    def __call__(self, sight: Sight, rng: Random) -> Json | None:
        return (self.first if len(sight.own_moves) < self.after_moves else self.then)(sight, rng)


BASELINES: Final[dict[str, Bot]] = {
    "random": at_random,
    "honest": Habits(),
    "honest-caller": Habits(stuck=1),
    "padder": Habits(bluffs=1, pads=1, lie_size=ALL_THAT_FIT),
    "casual": Habits(bluffs=0.5, pads=0.2, hunch=0.2),
}

EXPLOITERS: Final[dict[str, Bot]] = {
    "always-calls": Habits(hunch=1),
    "honest-counter": Habits(counts=True),
    "honest-doubter": Habits(counts=True, doubt=0.5),
    "sneak": Habits(bluffs=1, counts=True, careful=True),
    "one-extra": Habits(bluffs=1, pads=1, counts=True, careful=True),
    "hoarder": Habits(bluffs=1, lie_size=2, hoards=True, counts=True, careful=True),
    "coin-caller": Habits(bluffs=1, stuck=0.5, doubt=0.3, counts=True, careful=True),
    "turncoat": Turncoat(
        Habits(counts=True, doubt=0.4),
        Habits(bluffs=1, pads=1, doubt=0.4, counts=True, careful=True),
        after_moves=5,
    ),
    "trapper": Turncoat(Habits(), Habits(hunch=0.3, doubt=0.7, counts=True), after_moves=2),
}
"""Each is aimed at something that the hard bot assumes about its opponents."""
