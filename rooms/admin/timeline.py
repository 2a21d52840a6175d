"""A round in order of time: what the table was told of each move, and what came between."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final, NamedTuple

from game.contract import STAND_IN, Json
from game.registry import GAMES
from rooms.models import Happening, Pause, Round

_HAPPENINGS: Final[dict[str, str]] = {
    Pause.HOST: "The host pauses the round.",
    Pause.WAIT: "{name} asks the table to wait.",
    Pause.REQUEST: "The round pauses, because a player asks to come back.",
    Pause.EMPTY: "The round pauses, because no player is connected.",
    Pause.IDLE: "The round pauses after two laps of time-outs.",
    Happening.RESUMED: "The round goes on, with fresh clocks.",
    Happening.FRESH_CLOCKS: "Everyone gets a fresh clock.",
    Happening.DROPPED: "{name} is no longer connected.",
    Happening.RETURNED: "{name} is connected again.",
}


class Line(NamedTuple):
    at: datetime
    words: str
    is_move: bool


def timeline(
    row: Round, events: Sequence[Json], told_by: Sequence[tuple[int, int]], names: Sequence[str]
) -> list[Line]:
    """`told_by` pairs a move's `seq` with the log's length after it.

    A move that told the table nothing, such as a chance that ran out, is secret and has no line.
    """
    dates = {0: row.started_at, **dict(row.moves.values_list("seq", "at"))}
    lines, told = [Line(row.started_at, "The round begins.", False)], 0
    for seq, log_length in told_by:
        # Moves keep their order even if the system's clock was set back.
        at = max(dates.get(seq, row.started_at), lines[-1].at)
        lines += (
            Line(at, sentence(row.game, each, names), True) for each in events[told:log_length]
        )
        told = log_length
    for each in row.happenings.order_by("pk"):
        words = _HAPPENINGS.get(each.kind, "The round pauses.")
        name = "" if each.seat is None else names[each.seat]
        lines.append(Line(each.at, words.format(name=name), False))
    return sorted(lines, key=lambda line: line.at)


def sentence(game: str, event: Json, names: Sequence[str]) -> str:
    words = GAMES[game].narrate(event, names)
    if event.get("timed_out"):
        return f"{words} (Time ran out.)"
    return f"{words} (A bot was minding the seat.)" if event.get(STAND_IN) else words
