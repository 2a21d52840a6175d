"""Leaderboards: sums over the ledger, in a fixed number of queries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Final

import msgspec
from django.db.models import Aggregate, F, QuerySet, Sum, TextField

from game.contract import Json
from rooms.changes.settings import one_of
from rooms.db.prepared import prepared
from rooms.models import LedgerEntry
from rooms.records.roster import Roster, describe
from rooms.records.scope import Scope

SUMMED: Final = ("points", "rounds", "wins", "right_calls", "caught")
MEASURES: Final = (
    *("points", "points_a_round", "wins", "rounds"),
    *("right_calls", "caught", "best_streak"),
)


def leaderboard(room_id: int, roster: Roster, scope: Scope, by: str = "points") -> list[Json]:
    """Best first, with every measure. Equal values share a place."""
    # A result is listed as 2n for a loss in round n and 2n + 1 for a win, its void as the negative,
    # and a correction as 0.
    listed = _Listed(2 * F("number") * F("rounds") + F("wins"))
    groups = list(_by_member(room_id, scope).annotate(listed=listed))
    marks: defaultdict[int, set[int]] = defaultdict(set)
    for member_id, *_, results in groups:
        marks[roster[member_id].pk].update(msgspec.json.decode(f"[{results}]"))
    rows = _rows(groups, roster, scope)
    return _ranked([row | _streaks(marks[row["member"]]) for row in rows], by)


def measure_named(typed: str | None) -> str:
    return str(one_of("bad_filter", typed or MEASURES[0], list(MEASURES)))


def totals(room_id: int, roster: Roster) -> list[Json]:
    """The all-time table without streaks, which is quick enough for every change to a room."""
    groups = _all_time(room_id)
    roster.include(member_id for member_id, *_ in groups)
    return _ranked(_rows(groups, roster, Scope()), "points")


def _by_member(room_id: int, scope: Scope) -> QuerySet[LedgerEntry, Any]:
    return scope.entries(room_id).values_list("member").annotate(*(Sum(each) for each in SUMMED))


@prepared
def _all_time(room_id: int) -> QuerySet[LedgerEntry, Any]:
    return _by_member(room_id, Scope())


def _rows(groups: Iterable[Sequence[int]], roster: Roster, scope: Scope) -> list[Json]:
    sums: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for member_id, *figures in groups:
        sums[roster[member_id].pk].update(dict(zip(SUMMED, figures, strict=False)))
    # The all-time table has a line for everyone in the room, even before they have played.
    everyone = scope == Scope()
    return [
        describe(member)
        | {name: own[name] for name in SUMMED}
        | {"points_a_round": round(own["points"] / own["rounds"], 1) if own["rounds"] else 0}
        for member in roster
        if (own := sums[member.pk])["rounds"]
        or (everyone and not (member.removed_at or member.bot))
    ]


class _Listed(Aggregate):
    """A group's numbers as one text, which is many times quicker to fetch than a row for each."""

    function = "GROUP_CONCAT"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any, **context: Any) -> Any:
        template = "STRING_AGG((%(expressions)s)::text, ',')"
        return self.as_sql(compiler, connection, template=template, **context)


def _streaks(marks: set[int]) -> Json:
    # 0 is its own negative, so corrections drop out with the voided rounds.
    wins = bytes([mark & 1 for mark in sorted(marks) if -mark not in marks])
    runs = wins.split(b"\0")
    return {"streak": len(runs[-1]), "best_streak": max(map(len, runs))}


def _ranked(rows: list[Json], by: str) -> list[Json]:
    rows.sort(key=lambda row: (-row[by], -row["points"], -row["wins"]))
    places: dict[float, int] = {}
    return [
        {"place": places.setdefault(row[by], position), **row}
        for position, row in enumerate(rows, start=1)
    ]
