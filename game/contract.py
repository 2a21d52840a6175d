"""What a game offers a room.

A room deals, keeps the clocks, stores moves and delivers views. All that it knows of a game
is here and in `game.base`, whose `BaseGame` is the class to extend.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import Any, Final, Generic, NamedTuple, TypeAlias, TypeVar

Json: TypeAlias = dict[str, Any]
State = TypeVar("State")

LEAVE: Final[Json] = {"action": "leave"}
"""The one action that every game takes from any seat still playing, unprompted."""

STAND_IN: Final = "stand_in"
"""True in an action that a bot took for an absent person. Its calls and wins earn no points."""


def translatable(english: str) -> str:
    """Mark text for the translators. The room translates it when it is shown."""
    return english


def translatable_plural(singular: str, plural: str) -> tuple[str, str]:
    """The same, for text that depends on a number."""
    return singular, plural


@dataclass(frozen=True, slots=True)
class Night:
    """Where a deal stands among several that are played in the same seats."""

    deal: int = 1
    carried: Json = field(default_factory=dict)
    """What `BaseGame.carry` gave after the last deal that was finished."""

    sat_down: frozenset[int] = frozenset()
    """Seats that have stopped for the night."""

    absent: frozenset[int] = frozenset()
    """Seats whose people were not connected at the deal. Those who stand miss only this one."""


@dataclass(frozen=True, slots=True)
class Deal:
    """All that a round starts from. With the moves, it gives the whole round."""

    seats: int
    deck: Sequence[str]
    opener: int
    options: Mapping[str, Any]
    """`turn_seconds`, and a value for each of the game's own options."""

    memories: Mapping[int, Json] = field(default_factory=dict)
    """By seat, what `BaseGame.memory` kept from that person's last round in this room."""

    bots: frozenset[int] = frozenset()

    rules_version: int = 1
    """The game's `rules_version` when the round was dealt. The round is played under it."""

    evening: int = 0
    """The evening's number in the room, for memories that last only so long."""

    night: Night | None = None


class Need(Enum):
    DUTY = auto()
    """The table is waiting for it, and everyone sees its clock."""

    CHANCE = auto()
    """Such as accusing. Nobody else learns that it is open, and letting it go is not sleeping."""

    OPTIONAL = auto()
    """Such as proposing a vote: always there, so never presented as something to decide."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """A decision that a seat is being asked for. Several may be open at once."""

    key: str
    """The same while the decision is open, and never used again in the round."""

    seat: int

    offer: Json
    """What the seat may answer, sent to that seat alone."""

    seconds: float | None
    """Time allowed, from the move that first gave it this value. None runs no clock."""

    default: Json
    """The answer that the clock gives. It must close the prompt."""

    need: Need = Need.DUTY

    lead_in: float = 0
    """How much of `seconds` is for watching the last move. Bots sit it out; people need not."""

    held_back: Mapping[str, float] = field(default_factory=dict)
    """Actions that the room refuses for their first so many seconds."""


@dataclass(frozen=True, slots=True)
class Step(Generic[State]):
    state: State
    events: Sequence[Json]
    """What the whole table learns from the move."""


@dataclass(frozen=True, slots=True)
class Score:
    parts: Mapping[str, int] = field(default_factory=dict)
    """Points by reason. They may be negative."""

    won: bool = False

    statistics: Mapping[str, int] = field(default_factory=dict)
    """What else the seat did in the round, by the keys of the game's `statistics`."""

    played: bool = True
    """False for a seat of a night that was not dealt in. The round is then not on its record."""

    @property
    def points(self) -> int:
        return sum(self.parts.values())


@dataclass(frozen=True, slots=True)
class Challenge:
    """One seat publicly said that another was bluffing."""

    caller: int
    accused: int
    right: bool
    pile: int = 0
    """Cards that the loser had to take."""


class Moment(NamedTuple):
    """A move, and how things stood just before it."""

    seat: int
    action: Json
    state: Any
    events_before: int


@dataclass(frozen=True, slots=True)
class OwnMove:
    events_before: int
    """How long the log was when the seat moved."""

    view: Json
    """The seat's view just before."""

    action: Json


@dataclass(frozen=True, slots=True)
class Sight:
    """What a person in a seat has been sent, and what they sent back. A bot gets nothing else."""

    seat: int
    options: Mapping[str, Any]
    view: Json
    offer: Json
    need: Need
    events: Sequence[Json]
    own_moves: Sequence[OwnMove]


Bot: TypeAlias = Callable[[Sight, Random], Json | None]
"""Answers one prompt, keeping nothing between calls. None lets a chance go by."""
