"""Evenings, their rounds, and what stood out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Count, Min, QuerySet, Sum

from game.contract import Json
from game.registry import GAMES
from rooms.models import Call, EntryKind, LedgerEntry, Member, Round
from rooms.records.roster import Roster
from rooms.records.scope import Scope


@dataclass(frozen=True, slots=True)
class Honour:
    members: list[Member]
    """More than one, if they tied."""

    amount: int


@dataclass(frozen=True, slots=True)
class Recap:
    winner: Honour | None
    sharpest_caller: Honour | None
    most_caught: Honour | None
    biggest_pile: Honour | None


@dataclass(frozen=True, slots=True)
class Evening:
    number: int
    started_at: datetime
    rounds: int
    winner: Honour | None


def ended_rounds(room_id: int) -> QuerySet[Round]:
    return Round.objects.filter(room=room_id, ended_at__isnull=False).defer("deck", "record")


def evenings(room_id: int, roster: Roster, numbers: range) -> list[Evening]:
    """The latest first. Rounds against bots decide the winner only if there were no others."""
    wanted = {"evening__gte": numbers.start, "evening__lt": numbers.stop}
    points: defaultdict[tuple[int, bool], Counter[Member]] = defaultdict(Counter)
    entries = LedgerEntry.objects.filter(room=room_id, **wanted)
    for evening, with_bots, member, gain in entries.values_list(
        "evening", "with_bots", "member"
    ).annotate(gain=Sum("points")):
        points[evening, with_bots][roster[member]] += gain
    listed = ended_rounds(room_id).filter(**wanted).values_list("evening").order_by("-evening")
    return [
        Evening(number, began, count, _honour(points[number, False] or points[number, True]))
        for number, began, count in listed.annotate(began=Min("started_at"), count=Count("pk"))
    ]


def scope_of_evening(room_id: int, number: int) -> Scope:
    among_people = Scope(evening=number)
    return among_people if among_people.entries(room_id).exists() else Scope(number, with_bots=True)


def recap(room_id: int, roster: Roster, scope: Scope, rows: Sequence[Json]) -> Recap:
    """`rows` is the leaderboard for `scope`."""

    def best(measure: str) -> Honour | None:
        return _honour(Counter({roster[row["member"]]: row[measure] for row in rows}))

    calls = Call.objects.filter(
        round__room=room_id, round__voided=False, **scope.filters("round__")
    )
    biggest = calls.order_by("-pile", "pk").first()
    piles: Counter[Member] = Counter()
    if biggest:
        piles[roster[biggest.accused_id if biggest.right else biggest.caller_id]] = biggest.pile
    return Recap(best("points"), best("right_calls"), best("caught"), _honour(piles))


def with_results(rounds: Sequence[Round], roster: Roster) -> list[dict[str, Any]]:
    """Each round with its game's title, its players best first, and its amendments."""
    ledger: defaultdict[int, list[dict[str, Any]]] = defaultdict(list)
    for entry in LedgerEntry.objects.filter(round__in=rounds).order_by("-wins", "-points", "pk"):
        ledger[entry.round_id].append({"entry": entry, "member": roster[entry.member_id]})
    return [
        {
            "round": row,
            "title": GAMES[row.game].title if row.game in GAMES else row.game,
            "results": [each for each in ledger[row.pk] if each["entry"].kind == EntryKind.RESULT],
            "amendments": [
                each for each in ledger[row.pk] if each["entry"].kind != EntryKind.RESULT
            ],
        }
        for row in rounds
    ]


def _honour(amounts: Counter[Member]) -> Honour | None:
    most = max(amounts.values(), default=0)
    return Honour([each for each in amounts if amounts[each] == most], most) if most > 0 else None
