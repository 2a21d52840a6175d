"""Evenings, their rounds, and what stood out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Count, Min, QuerySet, Sum

from game.contract import Json
from game.registry import GAMES
from game.statistics import Award, Statistic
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
    awards: dict[Award, Honour | None]
    """Those of the games that were played."""

    def __getattr__(self, key: str) -> Honour | None:
        """An award's honour by its key, which is how release 0.1 gave them."""
        if key not in {award.key for award in GAMES.awards(GAMES)}:
            raise AttributeError(key)
        return next((honour for award, honour in self.awards.items() if award.key == key), None)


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
    grouped = entries.values_list("evening", "with_bots", "member")
    for evening, with_bots, member, gain, played in grouped.annotate(Sum("points"), Sum("rounds")):
        gains = points[evening, with_bots]
        if played:
            gains[roster[member]] += gain
    listed = ended_rounds(room_id).filter(**wanted).values_list("evening").order_by("-evening")
    return [
        Evening(number, began, count, _winner(points.get((number, False), points[number, True])))
        for number, began, count in listed.annotate(began=Min("started_at"), count=Count("pk"))
    ]


def scope_of_evening(room_id: int, number: int) -> Scope:
    among_people = Scope(evening=number)
    return among_people if among_people.entries(room_id).exists() else Scope(number, with_bots=True)


def recap(room_id: int, roster: Roster, scope: Scope, rows: Sequence[Json]) -> Recap:
    """`rows` is the leaderboard for `scope`."""

    def amounts(measure: str) -> Counter[Member]:
        return Counter({roster[row["member"]]: row[measure] for row in rows})

    def honour(award: Award) -> Honour | None:
        if isinstance(award.decided_by, Statistic):
            return _honour(amounts(award.decided_by.key))
        return _largest_pile(room_id, roster, scope)

    played = Round.objects.filter(room=room_id, **scope.filters()).values_list("game", flat=True)
    awards = GAMES.awards(played.distinct())
    return Recap(_winner(amounts("points")), {award: honour(award) for award in awards})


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


def _largest_pile(room_id: int, roster: Roster, scope: Scope) -> Honour | None:
    calls = Call.objects.filter(
        round__room=room_id, round__voided=False, pile__gt=0, **scope.filters("round__")
    )
    call = calls.order_by("-pile", "pk").first()
    if call is None:
        return None
    return Honour([roster[call.accused_id if call.right else call.caller_id]], call.pile)


def _winner(points: Counter[Member]) -> Honour | None:
    """The best score wins even if it is not above zero, unless nobody scored at all."""
    return _leaders(points) if any(points.values()) else None


def _honour(amounts: Counter[Member]) -> Honour | None:
    return _leaders(amounts) if any(amount > 0 for amount in amounts.values()) else None


def _leaders(amounts: Counter[Member]) -> Honour:
    most = max(amounts.values())
    return Honour([each for each in amounts if amounts[each] == most], most)
