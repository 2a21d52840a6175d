"""The class that every game extends."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Generic

from game.contract import Bot, Challenge, Deal, Json, Moment, Prompt, Score, Sight, State, Step
from game.lesson import Lesson
from game.statistics import Award, Statistic


def _take_the_default(sight: Sight, rng: Random) -> None:
    """A bot that gives no answer is given the prompt's default."""


class BaseGame(ABC, Generic[State]):
    """Pure rules over a frozen state. People, bots and clocks act through the same `apply`.

    A new game needs the first section. Everything after it has a default.
    """

    # What every game provides

    slug: str
    title: str
    table_sizes: Sequence[int]
    """Each number of players that can be dealt in."""

    @abstractmethod
    def shuffle(self, seats: int, rng: Random) -> list[str]:
        """The deck for a table of this size."""

    @abstractmethod
    def start(self, deal: Deal) -> State: ...

    @abstractmethod
    def prompts(self, state: State) -> Sequence[Prompt]:
        """Every open decision, each seat's most pressing first. Empty once the round is over."""

    @abstractmethod
    def resolve(self, state: State, prompt: Prompt, answer: Json, rng: Random) -> Json:
        """Turn an untrusted answer into the action to store, or raise `Refusal`.

        Any chance is settled here and written into the action, so that replays need none.
        """

    @abstractmethod
    def apply(self, state: State, seat: int, action: Json) -> Step[State]:
        """Carry out `LEAVE`, or an action that `resolve` gave."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Json:
        """What a seat, or a watcher, may see.

        `seats` in it has `cards` and `left` for each seat, and `hand` is the viewer's own.
        """

    @abstractmethod
    def points(self, state: State) -> Sequence[Score] | None:
        """Each seat's score, once the round is over."""

    # Before the deal

    summary = ""
    """One sentence for the home page."""

    notice = ""
    """What people should know before they join. The home and join pages say it."""

    options: Mapping[str, Sequence[bool | str]] = {}
    """What the host may choose between rounds. Each one's first value is its default."""

    presets: Mapping[str, Mapping[str, bool | str]] = {}
    """Sets of options that the host can choose with one tap."""

    # Bots and Practice

    bots: Mapping[str, Bot] = {"easy": _take_the_default}
    """By level. The first is the default, and also stands in for absent people."""

    lesson: Lesson | None = None
    """Practice's first round. Without one, it is an ordinary round against bots."""

    practice_options: Mapping[str, bool | str] = {}

    # Talking and guessing

    def has_the_floor(self, state: State, seat: int) -> bool:
        """Whether the seat may now type to the table. What it types is passed on, never stored."""
        return False

    def topic(self, state: State) -> str | None:
        """What the table is talking about. Until it changes, arrivals get the typed lines."""
        return None

    def open_claim(self, state: State, events: Sequence[Json]) -> int | None:
        """The `n` of the event that people may now guess at. That event names its `seat`."""
        return None

    def verdicts(self, events: Sequence[Json]) -> Mapping[int, bool]:
        """For each such event that the public log has settled, whether it was a lie."""
        return {}

    # Showdowns and lies

    def showdown_seconds(self, before: State, events: Sequence[Json]) -> float:
        """How long the pages take to stage a move with these events. Every clock gains as much."""
        return 0

    def uncalled_lies(self, moves: Sequence[Moment], events: Sequence[Json]) -> list[Json] | None:
        """The events of a finished round that were lies, and that nobody called. Each has a `seat`.

        Each player alone is told how many were theirs. None is for a game without lies.
        """
        return None

    # From one round to the next

    def memory(self, state: State, seat: int) -> Json:
        """What to hand back in `Deal.memories` when this person next plays."""
        return {}

    def voted(self, state: State) -> Json:
        """By option, what the table has agreed on for the next round.

        One of the option's values becomes the room's choice. Anything else comes back in
        `Deal.options["voted"]`, until the host chooses that option again.
        """
        return {}

    fewest_playing = 0
    """A round, or a night, ends when fewer than this are left. The pages warn a leaver first."""

    def is_night(self, options: Mapping[str, Any]) -> bool:
        """Whether deals follow one another in the same seats."""
        return False

    def carry(self, state: State) -> Json:
        """What a night's next deal gets in `Night.carried`. It must hold no secret."""
        return {}

    # The records

    rules_version = 1
    """Raise it when a stored move would mean something else. `start` must take every older one."""

    statistics: Sequence[Statistic] = ()
    """What the records show of `Score.statistics` and `challenges`."""

    awards: Sequence[Award] = ()

    def challenges(self, events: Sequence[Json]) -> Sequence[Challenge]:
        """The calls or accusations in a public log."""
        return ()

    def behind(self, view: Json, seat: int) -> int:
        """How far a seat trails the leader in a watcher's view, to tell a comeback by."""
        return 0

    def narrate(self, event: Json, names: Sequence[str]) -> str:
        """A public event as an English sentence, for the operator."""
        what = event["kind"].replace("_", " ")
        return f"{names[event['seat']]}: {what}." if "seat" in event else f"{what.capitalize()}."

    # Worked out from the above. Override the first two only for speed.

    def playing(self, state: State) -> Sequence[int]:
        """The seats that have not left."""
        seats = self.view(state, None)["seats"]
        return [seat for seat, shown in enumerate(seats) if not shown["left"]]

    def own_view(self, state: State, seat: int) -> Json:
        """The keys in which a seat's view differs from a watcher's."""
        public = self.view(state, None)
        return {key: value for key, value in self.view(state, seat).items() if value != public[key]}

    @property
    def min_seats(self) -> int:
        return min(self.table_sizes)

    @property
    def max_seats(self) -> int:
        return max(self.table_sizes)

    @property
    def skips_sizes(self) -> bool:
        """Whether some number between `min_seats` and `max_seats` cannot be dealt in."""
        return len(self.table_sizes) <= self.max_seats - self.min_seats

    def seats_for(self, ready: int) -> int:
        """The largest table that so many people can fill, or 0 if they are too few."""
        return max((size for size in self.table_sizes if size <= ready), default=0)
