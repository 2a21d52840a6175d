"""The statistics and awards of games in which one player may say that another is bluffing."""

from collections.abc import Iterator
from typing import Final

from game.contract import Challenge, translatable, translatable_plural
from game.statistics import LARGEST_PILE, Award, Statistic

RIGHT_CALLS: Final = Statistic("right_calls", translatable("Right calls"))
CAUGHT: Final = Statistic("caught", translatable("Times caught"))

CHALLENGE_STATISTICS: Final = (RIGHT_CALLS, CAUGHT)
CHALLENGE_AWARDS: Final = (
    Award(
        "sharpest_caller",
        translatable("Sharpest caller"),
        RIGHT_CALLS,
        translatable_plural("%(count)s right call", "%(count)s right calls"),
    ),
    Award(
        "most_caught",
        translatable("Most often caught"),
        CAUGHT,
        translatable_plural("%(count)s time", "%(count)s times"),
    ),
    Award(
        "biggest_pile",
        translatable("Biggest pile"),
        LARGEST_PILE,
        translatable_plural("%(count)s card", "%(count)s cards"),
    ),
)


def counted(challenge: Challenge) -> Iterator[tuple[int, str]]:
    """Who gains one, and in which statistic."""
    if challenge.right:
        yield challenge.caller, RIGHT_CALLS.key
        yield challenge.accused, CAUGHT.key
