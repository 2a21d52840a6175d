"""What the home page lists of a browser's rooms."""

from typing import Any

from django.db.models import OuterRef, Prefetch, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce

from rooms import clock
from rooms.evenings import plans
from rooms.models import LedgerEntry, Member, Round


def own_rooms(memberships: QuerySet[Member]) -> list[Any]:
    """Each with its points and next evening. The soonest come first, then the latest played."""
    points = LedgerEntry.objects.filter(
        Q(member=OuterRef("pk")) | Q(member__merged_into=OuterRef("pk")), room=OuterRef("room")
    )
    latest_round = Round.objects.filter(room=OuterRef("room")).order_by("-number")
    listed: list[Any] = list(
        memberships.filter(removed_at=None, room__practice=False)
        .annotate(
            points=Coalesce(
                Subquery(points.values("room").annotate(sum=Sum("points")).values("sum")), 0
            ),
            last_played=Coalesce(Subquery(latest_round.values("started_at")[:1]), "joined_at"),
        )
        .order_by("-last_played")
        .select_related("room__founder", "room__plan")
        .prefetch_related(Prefetch("room__members", Member.objects.current(), to_attr="company"))
    )
    for member in listed:
        member.starts = plans.next_evening(member.room, clock.now())
        member.answer = plans.answers(member.room, member.starts).get(member.pk)
        member.called_off = plans.called_off(member.room, clock.now())
    planned = sorted((each for each in listed if each.starts), key=lambda each: each.starts)
    return planned + [each for each in listed if not each.starts]
