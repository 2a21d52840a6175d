"""What a game offers a room.

A room deals, keeps the clocks, stores moves and delivers views. All that it knows of a game
is here.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Final, Generic, Protocol, TypeAlias, TypeVar

Json: TypeAlias = dict[str, Any]
State = TypeVar("State")

LEAVE: Final[Json] = {"action": "leave"}
"""The one action that every game takes from any seat still playing, unprompted."""


@dataclass(frozen=True, slots=True)
class Deal:
    """All that a round starts from. With the moves, it gives the whole round."""

    seats: int
    deck: Sequence[str]
    opener: int
    options: Mapping[str, Any]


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
    """The answer that the clock gives."""

    optional: bool = False
    """A chance rather than a duty, such as accusing: letting it lapse is not being away."""


@dataclass(frozen=True, slots=True)
class Step(Generic[State]):
    state: State
    events: Sequence[Json]
    """What the whole table learns from the move."""


@dataclass(frozen=True, slots=True)
class Score:
    parts: Mapping[str, int] = field(default_factory=dict)
    """Points by reason."""

    won: bool = False

    @property
    def points(self) -> int:
        return sum(self.parts.values())


class Game(Protocol[State]):
    """Pure rules over a frozen state. People and clocks act through the same `apply`."""

    slug: str
    rules_version: int
    min_seats: int
    max_seats: int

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
        """What a seat, or a watcher, may see. `seats` in it has one object for each seat."""

    def points(self, state: State) -> Sequence[Score] | None:
        """Each seat's score, once the round is over."""
