from dataclasses import dataclass

from django.db.models import Count, Q

from rooms.models import Call, Member
from rooms.records.roster import Roster
from rooms.records.scope import Scope


@dataclass(slots=True)
class Rivalry:
    """The calls between a player and one other."""

    other: Member
    made: int = 0
    made_right: int = 0
    faced: int = 0
    faced_right: int = 0


def rivalries(player: Member, roster: Roster, scope: Scope) -> list[Rivalry]:
    own = roster.ids_of(player)
    calls = Call.objects.filter(
        Q(caller__in=own) | Q(accused__in=own), round__voided=False, **scope.filters("round__")
    )
    counted = calls.values_list("caller", "accused").annotate(
        calls=Count("pk"), right_calls=Count("pk", filter=Q(right=True))
    )
    found: dict[Member, Rivalry] = {}
    for caller, accused, count, right in counted:
        other = roster[accused if caller in own else caller]
        if other == player:
            continue
        rivalry = found.setdefault(other, Rivalry(other))
        if caller in own:
            rivalry.made += count
            rivalry.made_right += right
        else:
            rivalry.faced += count
            rivalry.faced_right += right
    return sorted(found.values(), key=lambda each: -each.made - each.faced)
