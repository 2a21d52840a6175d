"""What is going on in all the rooms. It reads no deck, move or guess."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final

from django.db.models import Count, Min, OuterRef, Prefetch, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from rooms import clock
from rooms.evenings import plans
from rooms.models import NO_EVENING, LedgerEntry, Member, Room, Round, Seat, Status
from rooms.records.evenings import COUNTED
from rooms.records.honours import Honour, best_score

LONG_PAUSE: Final = timedelta(hours=1)

_ROUNDS_SEARCHED: Final = 1000
"""Recent evenings are those of the latest rounds, so that a long history costs nothing."""


@dataclass(frozen=True, slots=True)
class Evening:
    room: Room
    number: int
    started_at: datetime
    rounds: int
    top: Honour | None


def live_rounds() -> QuerySet[Round]:
    seats = Seat.objects.filter(left=False).select_related("member").defer("last_view")
    return (
        Round.objects.filter(status=Status.LIVE)
        .defer("deck", "record")
        .select_related("room")
        .prefetch_related(Prefetch("seats", seats))
        .order_by("-started_at")
    )


def long_paused_rounds() -> QuerySet[Round]:
    """Learners walk away from practice all the time, so it is left out."""
    still = live_rounds().filter(clocks_set_at__lte=clock.now() - LONG_PAUSE, room__practice=False)
    return still.exclude(pause="").prefetch_related(None)


def recent_evenings(most: int) -> list[Evening]:
    """The latest first, without practice."""
    latest = Round.objects.filter(room__practice=False).order_by("-started_at")
    latest = latest.exclude(evening=NO_EVENING)
    keys = list(dict.fromkeys(latest.values_list("room", "evening")[:_ROUNDS_SEARCHED]))[:most]
    chosen = Q(pk__in=[])
    for room_id, number in keys:
        chosen |= Q(room=room_id, evening=number)
    rounds = Round.objects.filter(chosen)
    rooms = Room.objects.in_bulk({room_id for room_id, _ in keys})
    scores = _scores(rounds)
    summaries = rounds.values_list("room", "evening").annotate(
        first=Min("started_at"), counted=Count("pk", filter=COUNTED)
    )
    return [
        Evening(
            rooms[room_id], number, first, counted, best_score(scores.get((room_id, number), {}))
        )
        for room_id, number, first, counted in summaries.order_by("-first")
        if room_id in rooms
    ]


def planned_evenings(most: int) -> list[tuple[datetime, Room]]:
    """The soonest first."""
    now = clock.now()
    # Two days is more than any zone's offset, with the hours for which an evening is still due.
    not_past = Q(plan__weekly=True) | Q(plan__day__gte=(now - timedelta(days=2)).date())
    rooms = Room.objects.filter(not_past).select_related("plan")
    planned = [(start, room) for room in rooms if (start := plans.next_evening(room, now))]
    return sorted(planned, key=lambda each: each[0])[:most]


def _scores(rounds: QuerySet[Round]) -> dict[tuple[int, int], Counter[Member]]:
    """By room and evening. A merged duplicate's points count for the member who was kept."""
    entries = LedgerEntry.objects.filter(round__in=rounds.filter(COUNTED))
    people = entries.values_list("room", "evening", Coalesce("member__merged_into", "member"))
    sums = list(people.annotate(Sum("points")))
    members = Member.objects.in_bulk({member_id for _, _, member_id, _ in sums})
    scores: defaultdict[tuple[int, int], Counter[Member]] = defaultdict(Counter)
    for room_id, number, member_id, points in sums:
        if member_id in members:
            scores[room_id, number][members[member_id]] = points
    return scores


def rooms_by_use() -> QuerySet[Room]:
    """The latest played, or made, first."""
    latest = Round.objects.filter(room=OuterRef("pk")).order_by("-number").values("started_at")
    rooms = Room.objects.select_related("founder").annotate(last_played=Subquery(latest[:1]))
    return rooms.order_by(Coalesce("last_played", "created_at").desc(), "-pk")
