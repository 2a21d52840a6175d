"""What is going on in all the rooms. It reads no deck, move or guess."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final

from django.db.models import Count, Min, Prefetch, Q, QuerySet, Sum
from django.db.models.functions import Coalesce

from rooms import clock, plans
from rooms.models import LedgerEntry, Room, Round, Seat, Status

LONG_PAUSE: Final = timedelta(hours=1)

_ROUNDS_SEARCHED: Final = 1000
"""Recent evenings are those of the latest rounds, so that a long history costs nothing."""


@dataclass(frozen=True, slots=True)
class Evening:
    room: Room
    number: int
    started_at: datetime
    rounds: int
    leaders: list[str]
    points: int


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
    keys = list(dict.fromkeys(latest.values_list("room", "evening")[:_ROUNDS_SEARCHED]))[:most]
    chosen = Q(pk__in=[])
    for room_id, number in keys:
        chosen |= Q(room=room_id, evening=number)
    rounds = Round.objects.filter(chosen)
    rooms = Room.objects.in_bulk({room_id for room_id, _ in keys})
    scores = _peoples_scores(rounds)
    summaries = rounds.values_list("room", "evening").annotate(
        first=Min("started_at"), counted=Count("pk", filter=Q(status=Status.FINISHED, voided=False))
    )
    evenings = []
    for room_id, number, first, counted in summaries.order_by("-first"):
        own = scores.get((room_id, number), []) if counted else []
        best = max((points for _, points in own), default=0)
        leaders = [name for name, points in own if points == best > 0]
        if room := rooms.get(room_id):
            evenings.append(Evening(room, number, first, counted, leaders, best))
    return evenings


def planned_evenings(most: int) -> list[tuple[datetime, Room]]:
    """The soonest first."""
    now = clock.now()
    # Two days is more than any zone's offset, with the hours for which an evening is still due.
    not_past = Q(weekly=True) | Q(planned_date__gte=(now - timedelta(days=2)).date())
    rooms = Room.objects.filter(not_past, planned_date__isnull=False)
    planned = [(start, room) for room in rooms if (start := plans.next_evening(room, now))]
    return sorted(planned, key=lambda each: each[0])[:most]


def _peoples_scores(rounds: QuerySet[Round]) -> dict[tuple[int, int], list[tuple[str, int]]]:
    """By room and evening. A merged duplicate's points count for the member who was kept."""
    entries = LedgerEntry.objects.filter(round__in=rounds, member__bot="")
    sums = entries.values(
        "room",
        "evening",
        person=Coalesce("member__merged_into", "member"),
        name=Coalesce("member__merged_into__name", "member__name"),
    ).annotate(total=Sum("points"))
    scores: dict[tuple[int, int], list[tuple[str, int]]] = {}
    for each in sums.order_by("person"):
        scores.setdefault((each["room"], each["evening"]), []).append((each["name"], each["total"]))
    return scores
