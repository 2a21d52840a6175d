"""Points over time, as lines for an SVG."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Final

from django.db.models import Max, Sum

from rooms.models import Member, Round, Status
from rooms.records.roster import Roster
from rooms.records.scope import Scope

MOST_STEPS: Final = 40
LEFT, RIGHT, TOP, BOTTOM = 6, 276, 18, 160
_LABEL_HEIGHT: Final = 17


@dataclass(slots=True)
class Line:
    member: Member
    points: str
    end_y: int
    label_y: int


@dataclass(frozen=True, slots=True)
class Chart:
    lines: list[Line]
    highest: int
    first_round: int
    last_round: int
    lowest: int = 0


def chart(room_id: int, roster: Roster, scope: Scope, members: Sequence[int]) -> Chart | None:
    rounds = Round.objects.filter(room=room_id, status=Status.FINISHED, **scope.filters())
    numbered = rounds.order_by("number").values_list("number", "evening")
    (first, first_evening), (last, last_evening) = (
        end or (0, 0) for end in (numbered.first(), numbered.last())
    )
    if not members or first == last:
        return None
    rounds_a_step = (last - first) // MOST_STEPS + 1
    # Both follow the index, where grouping by step would sort the whole ledger.
    grain = ["evening"] if last_evening - first_evening >= MOST_STEPS else ["evening", "number"]
    drawn_as = {alias: each for each in members for alias in roster.ids_of(roster[each])}
    whose = {"member__in": drawn_as} if len(members) == 1 else {}
    grouped = scope.entries(room_id).filter(**whose).values("member", *grain)
    summed = grouped.annotate(until=Max("number"), gain=Sum("points"))
    gains: defaultdict[tuple[int | None, int], int] = defaultdict(int)
    for member_id, until, gain in summed.values_list("member", "until", "gain"):
        gains[drawn_as.get(member_id), (until - first) // rounds_a_step] += gain
    steps = sorted({at for _, at in gains})
    if len(steps) < 2:
        return None
    running = {each: [0, *accumulate(gains[each, at] for at in steps)] for each in members}
    highest = max(1, *(max(values) for values in running.values()))
    lowest = min(min(values) for values in running.values())
    lines = [_line(roster[each], values, lowest, highest) for each, values in running.items()]
    _spread_labels(lines)
    return Chart(lines, highest, first, last, lowest)


def _line(member: Member, values: list[int], lowest: int, highest: int) -> Line:
    heights = [
        round(BOTTOM - (BOTTOM - TOP) * (value - lowest) / (highest - lowest)) for value in values
    ]
    stride = (RIGHT - LEFT) / (len(values) - 1)
    points = " ".join(f"{LEFT + index * stride:.0f},{y}" for index, y in enumerate(heights))
    return Line(member, points, end_y=heights[-1], label_y=heights[-1])


def _spread_labels(lines: list[Line]) -> None:
    """Push labels apart, downwards and then back up from the floor."""
    lines.sort(key=lambda line: line.label_y)
    ceiling, floor = 0, BOTTOM
    for line in lines:
        line.label_y = max(line.label_y, ceiling)
        ceiling = line.label_y + _LABEL_HEIGHT
    for line in reversed(lines):
        line.label_y = min(line.label_y, floor)
        floor = line.label_y - _LABEL_HEIGHT
