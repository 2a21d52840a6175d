"""An evening's and a season's points, quick enough to read at the end of every round."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from django.db.models import QuerySet, Sum

from game.contract import Json
from rooms.models import LedgerEntry
from rooms.records.places import placed
from rooms.records.roster import Roster, describe


def of_evening(room_id: int, evening: int, roster: Roster) -> list[Json]:
    # Through the rounds' index, which finds one evening without reading the others.
    entries = LedgerEntry.objects.filter(round__room=room_id, round__evening=evening)
    return _ranked(_summed(entries), roster)


def of_season(room_id: int, season: int, roster: Roster) -> list[Json]:
    return _ranked(_summed(LedgerEntry.objects.filter(room=room_id, season=season)), roster)


def plus(rows: Sequence[Json], added: Sequence[LedgerEntry], roster: Roster) -> list[Json]:
    """Standings with more entries in them."""
    before = [(it["member"], it["points"], it["rounds"], it["wins"]) for it in rows]
    return _ranked(
        [*before, *((it.member_id, it.points, it.rounds, it.wins) for it in added)], roster
    )


def _summed(entries: QuerySet[LedgerEntry]) -> list[tuple[int, int, int, int]]:
    return list(entries.values_list("member").annotate(Sum("points"), Sum("rounds"), Sum("wins")))


def _ranked(groups: Sequence[tuple[int, int, int, int]], roster: Roster) -> list[Json]:
    """Everyone who played, best first. Equal points share a place."""
    roster.include(member_id for member_id, *_ in groups)
    sums: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for member_id, points, rounds, wins in groups:
        sums[roster[member_id].pk].update(points=points, rounds=rounds, wins=wins)
    played = [(member_id, own) for member_id, own in sorted(sums.items()) if own["rounds"]]
    played.sort(key=lambda pair: (-pair[1]["points"], -pair[1]["wins"]))
    rows = [{**describe(roster[member_id]), **own} for member_id, own in played]
    return placed(rows, lambda row: row["points"])
