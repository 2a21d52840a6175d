from django.db.models import Count, Q, Sum

from game.contract import Json
from rooms.models import Member


def totals(room_id: int) -> list[Json]:
    """Everyone's points from the ledger, best first. Equal points share a place."""
    members = (
        Member.objects.filter(room=room_id)
        .annotate(
            points=Sum("ledger__points", default=0),
            rounds=Count("ledger"),
            wins=Count("ledger", filter=Q(ledger__won=True)),
        )
        .filter(Q(removed_at=None) | Q(rounds__gt=0))
        .order_by("-points", "-wins", "pk")
    )
    places: dict[int, int] = {}
    return [
        {
            "place": places.setdefault(member.points, position),
            "member": member.pk,
            "name": member.name,
            "colour": member.colour,
            "points": member.points,
            "rounds": member.rounds,
            "wins": member.wins,
        }
        for position, member in enumerate(members, start=1)
    ]
