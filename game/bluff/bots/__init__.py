"""Bluff's three bots. Each answers from a `Sight` alone."""

from typing import Final

from game.bluff.bots.habits import Habits
from game.bluff.bots.hard import hard
from game.contract import Bot

LEVELS: Final[dict[str, Bot]] = {
    "medium": Habits(
        bluffs=0.55, pads=0.25, lie_size=2, hunch=0.1, doubt=0.2, counts=True, careful=True
    ),
    "easy": Habits(bluffs=0.3, pads=0.1, hunch=0.25, fumbles=0.4),
    "hard": hard,
}
