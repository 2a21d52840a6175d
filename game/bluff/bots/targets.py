"""How strong the bots are meant to be, as matches for the arena."""

from dataclasses import dataclass
from typing import Final

from game.bluff.bots import LEVELS
from game.bluff.bots.baselines import BASELINES, EXPLOITERS

STRATEGIES: Final = LEVELS | BASELINES | EXPLOITERS
LEAST_AVERAGE: Final = 0.55
"""Of the hard bot's rates against the baselines."""


@dataclass(frozen=True, slots=True)
class Fixture:
    challenger: str
    field: str
    seats: int = 4
    at_least: float | None = None
    at_most: float | None = None


AGAINST_BASELINES: Final = tuple(Fixture("hard", name, at_least=0.4) for name in BASELINES)
AGAINST_HARD: Final = tuple(Fixture(name, "hard", at_most=0.15) for name in BASELINES | EXPLOITERS)
LADDER: Final = tuple(
    Fixture(stronger, weaker, seats, at_least=1 / seats)
    for stronger, weaker in (("hard", "medium"), ("medium", "easy"))
    for seats in (3, 4, 6, 8)
)
FIXTURES: Final = (*AGAINST_BASELINES, *LADDER, *AGAINST_HARD)
