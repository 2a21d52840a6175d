"""What a game offers a room.

A room deals, keeps the clocks, stores moves and delivers views. All that it knows of a game
is here and in `game.base`, whose `BaseGame` is the class to extend.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import Any, Final, Generic, Protocol, TypeAlias, TypeVar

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
    """By seat, what `Game.memory` kept from that person's last round in this room."""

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

    STANDING = OPTIONAL  # Its name in release 0.1.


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


class Game(Protocol[State]):
    """Pure rules over a frozen state. People, bots and clocks act through the same `apply`."""

    slug: str
    title: str
    rules_version: int
    """Raise it when a stored move would mean something else. `start` must take every older one."""

    min_seats: int
    max_seats: int

    @property
    def options(self) -> Mapping[str, Sequence[bool | str]]:
        """What the host may choose between rounds. Each one's first value is its default."""

    @property
    def bots(self) -> Mapping[str, Bot]:
        """By level. The first is the default, and also stands in for absent people."""

    def shuffle(self, seats: int, rng: Random) -> list[str]:
        """The deck for a table of this size."""

    def start(self, deal: Deal) -> State: ...

    def prompts(self, state: State) -> Sequence[Prompt]:
        """Every open decision, each seat's most pressing first. Empty once the round is over."""

    def resolve(self, state: State, prompt: Prompt, answer: Json, rng: Random) -> Json:
        """Turn an untrusted answer into the action to store, or raise `Refusal`.

        Any chance is settled here and written into the action, so that replays need none.
        """

    def apply(self, state: State, seat: int, action: Json) -> Step[State]:
        """Carry out `LEAVE`, or an action that `resolve` gave."""

    def playing(self, state: State) -> Sequence[int]:
        """The seats that have not left."""

    def view(self, state: State, seat: int | None) -> Json:
        """What a seat, or a watcher, may see.

        `seats` in it has `cards` and `left` for each seat, and `hand` is the viewer's own.
        """

    def own_view(self, state: State, seat: int) -> Json:
        """The keys in which a seat's view differs from a watcher's, who has them too."""

    def points(self, state: State) -> Sequence[Score] | None:
        """Each seat's score, once the round is over."""

    def has_the_floor(self, state: State, seat: int) -> bool:
        """Whether the seat may now type to the table. What it types is passed on, never stored."""

    def memory(self, state: State, seat: int) -> Json:
        """What to hand back in `Deal.memories` when this person next plays."""

    def challenges(self, events: Sequence[Json]) -> Sequence[Challenge]:
        """The calls or accusations in a public log, for the room's statistics."""

    def narrate(self, event: Json, names: Sequence[str]) -> str:
        """A public event as an English sentence, for the operator."""
