"""Evenings, their rounds, and what stood out."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Final

from django.db.models import Count, Min, Q, QuerySet, Sum

from game.contract import Json
from game.registry import GAMES
from game.statistics import Award, Statistic
from rooms import clock
from rooms.evenings import lapses, seasons
from rooms.models import NO_EVENING, Call, EntryKind, LedgerEntry, Member, Room, Round, Status
from rooms.records import amendments
from rooms.records.guesses import BEST_GUESSER, right_guesses
from rooms.records.honours import Honour, best_score, most
from rooms.records.nights import NightResult, nights
from rooms.records.roster import Roster
from rooms.records.scope import Scope

COUNTED: Final = Q(status=Status.FINISHED, voided=False)
"""The rounds whose points count."""


@dataclass(frozen=True, slots=True)
class Recap:
    winner: Honour | None
    awards: dict[Award, Honour | None]
    """Those of the games that were played, then the best guesser's."""

    nights: Sequence[NightResult] = ()


@dataclass(frozen=True, slots=True)
class Evening:
    number: int
    started_at: datetime
    rounds: int
    """Those that count, from which the winner is drawn."""

    winner: Honour | None
    uncounted: int = 0
    """Rounds that were voided, or closed without points."""

    nights: Sequence[NightResult] = ()


def ended_rounds(room_id: int) -> QuerySet[Round]:
    ended = Round.objects.filter(room=room_id, ended_at__isnull=False).exclude(evening=NO_EVENING)
    return ended.defer("deck", "record")


def awards_of(games: Iterable[str]) -> list[Award]:
    return [*GAMES.awards(games), BEST_GUESSER]


def evenings(
    room_id: int, roster: Roster, numbers: range, with_bots: bool | None = None
) -> list[Evening]:
    """The latest first. `with_bots` chooses rounds as it does in a `Scope`."""
    rounds = ended_rounds(room_id).filter(
        evening__gte=numbers.start, evening__lt=numbers.stop, **Scope(with_bots=with_bots).filters()
    )
    # Through the rounds' index, which finds these evenings without reading the others.
    grouped = LedgerEntry.objects.filter(round__in=rounds).values_list("evening", "member")
    points: defaultdict[int, Counter[Member]] = defaultdict(Counter)
    for evening, member, gain, played in grouped.annotate(Sum("points"), Sum("rounds")):
        if played:
            points[evening][roster[member]] += gain
    listed = rounds.values_list("evening").annotate(
        began=Min("started_at"),
        counted=Count("pk", filter=COUNTED),
        # An evening of voided rounds is listed, or nobody could find them to take that back.
        finished=Count("pk", filter=Q(status=Status.FINISHED)),
        ended=Count("pk"),
    )
    all_nights = nights(room_id, roster, numbers)
    return [
        Evening(
            number,
            began,
            counted,
            best_score(points[number]),
            ended - counted,
            [each for each in all_nights if each.evening == number],
        )
        for number, began, counted, finished, ended in listed.order_by("-evening")
        if finished
    ]


def began_at(room_id: int, number: int) -> datetime | None:
    """When the evening's first round was dealt."""
    dealt = Round.objects.filter(room=room_id, evening=number).order_by("started_at")
    return dealt.values_list("started_at", flat=True).first()


def unfinished(room: Room) -> int | None:
    """The number of the evening that is still being played."""
    latest = lapses.latest_evening(room.pk, clock.now())
    return latest.number if latest and latest.is_open else None


def left_in_season(room: Room, season: int) -> int | None:
    """0 once it is over, and None if it has no set length."""
    if season != room.season:
        return 0 if season < room.season else None
    return seasons.evenings_left(room, lapses.latest_evening(room.pk, clock.now()))


def is_tonight(room: Room) -> bool:
    """False once the latest evening is past."""
    latest = lapses.latest_evening(room.pk, clock.now())
    return latest is None or latest.is_tonight(clock.now())


def recap(room_id: int, roster: Roster, scope: Scope, rows: Sequence[Json]) -> Recap:
    """`rows` is the leaderboard for `scope`."""

    def amounts(measure: str) -> dict[Member, int]:
        return {roster[row["member"]]: row[measure] for row in rows}

    def honour(award: Award) -> Honour | None:
        if award is BEST_GUESSER:
            return most(right_guesses(room_id, roster, scope))
        if isinstance(award.decided_by, Statistic):
            return most(amounts(award.decided_by.key))
        return _largest_pile(room_id, roster, scope)

    played = Round.objects.filter(room=room_id, **scope.filters()).values_list("game", flat=True)
    awards = awards_of(played.distinct())
    evening = range(scope.evening, scope.evening + 1) if scope.evening else range(0)
    return Recap(
        best_score(amounts("points")),
        {award: honour(award) for award in awards},
        nights(room_id, roster, evening),
    )


def with_results(rounds: Sequence[Round], roster: Roster) -> list[dict[str, Any]]:
    """Each round with its game's title, its players best first, its amendments and its ending."""
    ledger: defaultdict[int, list[dict[str, Any]]] = defaultdict(list)
    entries = LedgerEntry.objects.filter(round__in=rounds)
    results = entries.filter(kind=EntryKind.RESULT).order_by("-wins", "-points", "pk")
    for entry in (*results, *amendments.told_once(entries).order_by("pk")):
        ledger[entry.round_id].append({"entry": entry, "member": roster[entry.member_id]})
    return [
        {
            "round": row,
            "title": GAMES[row.game].title if row.game in GAMES else row.game,
            "results": [each for each in ledger[row.pk] if each["entry"].kind == EntryKind.RESULT],
            "amendments": [
                each for each in ledger[row.pk] if each["entry"].kind != EntryKind.RESULT
            ],
            **_cause(row.ending or {}, roster),
        }
        for row in rounds
    ]


def _cause(ending: Json, roster: Roster) -> dict[str, Any]:
    member_id = ending.get("member")
    return {"cause": ending.get("cause"), "ended_by": roster[member_id] if member_id else None}


def _largest_pile(room_id: int, roster: Roster, scope: Scope) -> Honour | None:
    calls = Call.objects.filter(
        round__room=room_id, round__voided=False, pile__gt=0, **scope.filters("round__")
    )
    taken_by_a_person = Q(right=True, accused__bot="") | Q(right=False, caller__bot="")
    call = calls.filter(taken_by_a_person).order_by("-pile", "pk").first()
    if call is None:
        return None
    return Honour([roster[call.accused_id if call.right else call.caller_id]], call.pile)
