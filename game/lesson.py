"""A short round that is arranged to show a newcomer the game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Final

from game.contract import Bot

LESSON: Final = "lesson"
"""True in the options of a round that was dealt as a lesson."""

LEARNER: Final = 0
"""The learner's seat, which is also the opener's."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """The rules are the ordinary ones. Only the cards and the opponents are chosen."""

    seats: int

    deck: Callable[[Random], list[str]]
    """In place of the game's `shuffle`."""

    bot: Bot
    """Plays every other seat. Like any bot, it sees only what a person in that seat would."""

    options: Mapping[str, bool | str] = field(default_factory=dict)
    """Added to the round's own, for what a table of bots would otherwise leave out."""
