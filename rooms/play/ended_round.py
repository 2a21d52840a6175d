from dataclasses import dataclass

from game.contract import Json
from rooms.models import Round


@dataclass(frozen=True, slots=True)
class EndedRound:
    """A finished or closed round, as it was frozen. The rules are never run on it again."""

    row: Round
    record: Json
    last_views: dict[int, Json]
    """By member."""

    @property
    def seq(self) -> int:
        return int(self.record["seq"])

    @property
    def events(self) -> list[Json]:
        events: list[Json] = self.record["events"]
        return events
