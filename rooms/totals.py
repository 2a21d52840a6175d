from django.db.models import Q, Sum

from game.contract import Json
from rooms.models import Member


def totals(room_id: int) -> list[Json]:
    """Everyone's points from the ledger, best first. Equal points share a place."""
    members = (
        Member.objects.filter(room=room_id)
        .annotate(
            points=Sum("ledger__points", default=0),
            rounds=Sum("ledger__rounds", default=0),
            wins=Sum("ledger__wins", default=0),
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
