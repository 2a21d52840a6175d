"""Leaderboards: sums over the ledger, in a fixed number of queries."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Final

from django.db.models import IntegerField, QuerySet, Sum
from django.db.models.fields.json import KT
from django.db.models.functions import Cast

from game.challenges import CHALLENGE_STATISTICS
from game.contract import Json
from game.registry import GAMES
from rooms.models import LedgerEntry, Member
from rooms.models.ledger import COUNT_COLUMNS
from rooms.records.places import placed
from rooms.records.roster import Roster, describe
from rooms.records.scope import Scope
from rooms.records.streaks import ROUND_NUMBERS, Outcomes
from rooms.text.choices import one_of

SUMMED: Final = COUNT_COLUMNS
MEASURES: Final = (
    *("points", "points_a_round", "wins", "rounds"),
    *(each.key for each in CHALLENGE_STATISTICS),
    "best_streak",
)
"""What every server can rank by. `other_statistics` gives the rest."""


def leaderboard(
    room_id: int, roster: Roster, scope: Scope, by: str = "points", only: Member | None = None
) -> list[Json]:
    """Best first, with every measure. Equal values share a place.

    With `only`, nobody else's entries are read, so only that member's figures mean anything.
    """
    whose = {"member__in": roster.ids_of(only)} if only else {}
    groups = list(_by_member(room_id, scope).filter(**whose).annotate(**ROUND_NUMBERS))
    outcomes: defaultdict[int, Outcomes] = defaultdict(Outcomes)
    for member_id, *_, won, lost, voided in groups:
        outcomes[roster[member_id].pk].add(won, lost, voided)
    rows = [row | outcomes[row["member"]].streaks() for row in _rows(groups, roster, scope)]
    for row in rows:
        row["last_five"] = outcomes[row["member"]].latest()
    _add_other_statistics(rows, room_id, roster, scope)
    return _ranked(rows, by)


def other_statistics() -> list[str]:
    """The keys of the games' statistics that have no column in the ledger."""
    return [each.key for each in GAMES.statistics() if each.key not in SUMMED]


def measure_named(typed: str | None) -> str:
    return str(one_of("bad_filter", typed or MEASURES[0], [*MEASURES, *other_statistics()]))


def totals(room_id: int, roster: Roster) -> list[Json]:
    """All-time sums of the ledger's columns, quick enough for every change to a room."""
    return _totals(list(_by_member(room_id, Scope())), roster)


def totals_plus(rows: Sequence[Json], added: Sequence[LedgerEntry], roster: Roster) -> list[Json]:
    more = [{"member": each.member_id, **each.counts} for each in added]
    return _totals([[row[name] for name in ("member", *SUMMED)] for row in (*rows, *more)], roster)


def _totals(groups: Sequence[Sequence[int]], roster: Roster) -> list[Json]:
    roster.include(member_id for member_id, *_ in groups)
    return _ranked(_rows(groups, roster, Scope()), "points")


def _by_member(room_id: int, scope: Scope) -> QuerySet[LedgerEntry, Any]:
    return scope.entries(room_id).values_list("member").annotate(*(Sum(each) for each in SUMMED))


def _rows(groups: Iterable[Sequence[int]], roster: Roster, scope: Scope) -> list[Json]:
    sums: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for member_id, *figures in groups:
        sums[roster[member_id].pk].update(dict(zip(SUMMED, figures, strict=False)))
    # The all-time table has a line for everyone in the room, even before they have played.
    everyone = scope in (Scope(), Scope(with_bots=False))
    return [
        describe(member)
        | {name: own[name] for name in SUMMED}
        | {"points_a_round": round(own["points"] / own["rounds"], 1) if own["rounds"] else 0}
        for member in roster
        if (own := sums[member.pk])["rounds"]
        or (everyone and not (member.removed_at or member.bot))
    ]


def _add_other_statistics(rows: list[Json], room_id: int, roster: Roster, scope: Scope) -> None:
    if not (keys := other_statistics()):
        return
    # The index has each entry's game, so the entries of other games are never read.
    games = [slug for slug in GAMES if any(each.key in keys for each in GAMES[slug].statistics)]
    amounts = {
        f"sum_{index}": Sum(Cast(KT(f"statistics__{key}"), IntegerField()), default=0)
        for index, key in enumerate(keys)
    }
    entries = scope.entries(room_id).filter(game__in=games)
    sums: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for member_id, *figures in entries.values_list("member").annotate(**amounts):
        sums[roster[member_id].pk].update(dict(zip(keys, figures, strict=True)))
    for row in rows:
        row.update({key: sums[row["member"]][key] for key in keys})


def _ranked(rows: list[Json], by: str) -> list[Json]:
    # Someone who has not played is not ahead of those who have lost points.
    unplayed = -math.inf if any(row[by] < 0 for row in rows) else 0.0

    def value(row: Json) -> float:
        return float(row[by]) if row["rounds"] else unplayed

    rows.sort(key=lambda row: (-value(row), -row["points"], -row["wins"]))
    return placed(rows, value)
