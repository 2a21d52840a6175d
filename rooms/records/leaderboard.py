"""Leaderboards: sums over the ledger, in a fixed number of queries."""

from collections import Counter, defaultdict
from typing import Any, Final

import msgspec
from django.db.models import Aggregate, F, Q, Sum, TextField

from game.contract import Json
from rooms.changes.settings import one_of
from rooms.records.roster import Roster, describe
from rooms.records.scope import Scope

SUMMED: Final = ("points", "rounds", "wins", "right_calls", "caught")
MEASURES: Final = (
    *("points", "points_a_round", "wins", "rounds"),
    *("right_calls", "caught", "best_streak"),
)


def leaderboard(room_id: int, roster: Roster, scope: Scope, by: str = "points") -> list[Json]:
    """Best first, with every measure. Equal values share a place."""
    rows = _sums(room_id, roster, scope)
    outcomes = _outcomes(room_id, roster, scope)
    for row in rows:
        runs = outcomes.get(row["member"], b"").split(b"\0")
        row |= {"streak": len(runs[-1]), "best_streak": max(map(len, runs))}
    return _ranked(rows, by)


def measure_named(typed: str | None) -> str:
    return str(one_of("bad_filter", typed or MEASURES[0], list(MEASURES)))


def totals(room_id: int, roster: Roster) -> list[Json]:
    """The all-time table without streaks, which is quick enough for every change to a room."""
    return _ranked(_sums(room_id, roster, Scope()), "points")


def _sums(room_id: int, roster: Roster, scope: Scope) -> list[Json]:
    sums: defaultdict[int, Counter[str]] = defaultdict(Counter)
    grouped = scope.entries(room_id).values_list("member").annotate(*(Sum(each) for each in SUMMED))
    for member_id, *values in grouped:
        sums[roster[member_id].pk].update(dict(zip(SUMMED, values, strict=True)))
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


def _outcomes(room_id: int, roster: Roster, scope: Scope) -> dict[int, bytes]:
    """For each member, a byte for each round that counts, in order: 1 for a win."""
    # A result is listed as 2n for a loss in round n and 2n + 1 for a win; its void as the negative.
    listed = _Listed(2 * F("number") * F("rounds") + F("wins"))
    marks: defaultdict[int, set[int]] = defaultdict(set)
    entries = scope.entries(room_id).filter(~Q(rounds=0))
    for member_id, text in entries.values_list("member").annotate(listed=listed):
        marks[roster[member_id].pk].update(msgspec.json.decode(f"[{text}]"))
    return {
        member: bytes([mark & 1 for mark in sorted(own) if -mark not in own])
        for member, own in marks.items()
    }


def _ranked(rows: list[Json], by: str) -> list[Json]:
    rows.sort(key=lambda row: (-row[by], -row["points"], -row["wins"]))
    places: dict[float, int] = {}
    return [
        {"place": places.setdefault(row[by], position), **row}
        for position, row in enumerate(rows, start=1)
    ]
