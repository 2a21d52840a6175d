"""What has been typed about the question on the table, for a phone that reloads meanwhile."""

from typing import Final

from rooms.live.outgoing import Said
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound

MOST_LINES: Final = 12


class Topic:
    """The lines are in this process's memory alone, and only until the game's topic changes."""

    def __init__(self) -> None:
        self._key: tuple[int, str] | None = None
        self.lines: list[Said] = []

    def follow(self, shown: LiveRound | EndedRound) -> None:
        topic = shown.game.topic(shown.state) if isinstance(shown, LiveRound) else None
        key = None if topic is None else (shown.row.number, topic)
        if key != self._key:
            self._key, self.lines = key, []

    def hear(self, line: Said) -> None:
        if self._key is None or line in self.lines:
            return
        self.lines.append(line)
        if len(self.lines) > MOST_LINES:
            # The first line is the question, which the others make no sense without.
            del self.lines[1]
