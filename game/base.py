"""The class that a game extends, with a default for everything that it may not need."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from game.contract import Bot, Challenge, Game, Json, Sight, State
from game.lesson import Lesson
from game.statistics import Award, Statistic


def _take_the_default(sight: Sight, rng: Random) -> None:
    """A bot that gives no answer is given the prompt's default."""


class BaseGame(Game[State]):
    """A game sets `slug`, `title` and `table_sizes`, and writes the seven methods left open here.

    Those are `shuffle`, `start`, `prompts`, `resolve`, `apply`, `view` and `points`.
    """

    summary = ""
    """One sentence for the home page."""

    notice = ""
    """What people should know before they join. The home and join pages say it."""

    table_sizes: Sequence[int]
    """Each number of players that can be dealt in. `min_seats` and `max_seats` follow from it."""

    min_seats = max_seats = 0
    fewest_playing = 0
    """A round ends when fewer than this are left in it. The pages then warn a leaver first."""

    rules_version = 1
    options: Mapping[str, Sequence[bool | str]] = {}
    page_options: Mapping[str, bool | str] = {}
    """Where a room made on the pages starts from other values than a program's room."""

    practice_options: Mapping[str, bool | str] = {}
    """Where a practice room starts from other values again."""

    lesson: Lesson | None = None
    """Practice's first round. Without one, it is an ordinary round against bots."""

    presets: Mapping[str, Mapping[str, bool | str]] = {}
    """Sets of options that the host can choose with one tap."""

    bots: Mapping[str, Bot] = {"easy": _take_the_default}

    statistics: Sequence[Statistic] = ()
    """What the records show of `Score.statistics` and `challenges`."""

    awards: Sequence[Award] = ()

    def __init_subclass__(cls, **arguments: Any) -> None:
        super().__init_subclass__(**arguments)
        if "table_sizes" in vars(cls):
            cls.table_sizes = tuple(sorted(cls.table_sizes))
            cls.min_seats, cls.max_seats = cls.table_sizes[0], cls.table_sizes[-1]
        elif vars(cls).keys() & {"min_seats", "max_seats"}:
            cls.table_sizes = tuple(range(cls.min_seats, cls.max_seats + 1))

    @property
    def skips_sizes(self) -> bool:
        """Whether some number between `min_seats` and `max_seats` cannot be dealt in."""
        return len(self.table_sizes) <= self.max_seats - self.min_seats

    def seats_for(self, ready: int) -> int:
        """The largest table that so many people can fill, or 0 if they are too few."""
        return max((size for size in self.table_sizes if size <= ready), default=0)

    def playing(self, state: State) -> Sequence[int]:
        seats = self.view(state, None)["seats"]
        return [seat for seat, shown in enumerate(seats) if not shown["left"]]

    def own_view(self, state: State, seat: int) -> Json:
        public = self.view(state, None)
        return {key: value for key, value in self.view(state, seat).items() if value != public[key]}

    def has_the_floor(self, state: State, seat: int) -> bool:
        return False

    def topic(self, state: State) -> str | None:
        """What the table is talking about. Until it changes, arrivals get the typed lines."""
        return None

    def memory(self, state: State, seat: int) -> Json:
        return {}

    def voted(self, state: State) -> Json:
        """By option, what the table has agreed on for the next round.

        One of the option's values becomes the room's choice. Anything else comes back in
        `Deal.options["voted"]`, until the host chooses that option again.
        """
        return {}

    def is_night(self, options: Mapping[str, Any]) -> bool:
        """Whether deals follow one another until fewer than `fewest_playing` people stand."""
        return False

    def carry(self, state: State) -> Json:
        """What a night's next deal gets in `Night.carried`. It must hold no secret."""
        return {}

    def challenges(self, events: Sequence[Json]) -> Sequence[Challenge]:
        return ()

    def open_claim(self, state: State, events: Sequence[Json]) -> int | None:
        """The `n` of the event that people may now guess at. That event names its `seat`."""
        return None

    def verdicts(self, events: Sequence[Json]) -> Mapping[int, bool]:
        """For each such event that the public log has settled, whether it was a lie."""
        return {}

    def narrate(self, event: Json, names: Sequence[str]) -> str:
        what = event["kind"].replace("_", " ")
        return f"{names[event['seat']]}: {what}." if "seat" in event else f"{what.capitalize()}."
