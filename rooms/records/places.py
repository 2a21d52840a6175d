"""The one rule for places, which the podium, the standings and the leaderboards share."""

from collections.abc import Callable, Sequence

from game.contract import Json


def placed(rows: Sequence[Json], value: Callable[[Json], float]) -> list[Json]:
    """`rows` are best first. Equal values share a place, and a bot takes none from a person.

    So whoever wins an evening is first in it. A bot is given the place that it would have had.
    """
    places: dict[float, int] = {}
    people_ahead, result = 0, []
    for row in rows:
        result.append({"place": places.setdefault(value(row), people_ahead + 1), **row})
        people_ahead += not row["bot"]
    return result
