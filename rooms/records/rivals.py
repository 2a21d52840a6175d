"""One player against each of the others."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.db.models import Count, Q

from rooms.models import Call, LedgerEntry, Member, Round
from rooms.records import amendments
from rooms.records.roster import Roster
from rooms.records.scope import Scope
from rooms.records.streaks import JsonArray


@dataclass(slots=True)
class Rivalry:
    other: Member
    shared: int = 0
    """The rounds that both played. In `above` of them the player had more points."""

    above: int = 0
    below: int = 0
    made: int = 0
    """The player's calls on the other."""

    made_right: int = 0
    faced: int = 0
    faced_right: int = 0


def points_by_round(room_id: int, roster: Roster, scope: Scope) -> dict[Member, dict[int, int]]:
    """Everyone's, by the number of each round that counts."""
    # A round has one row for each player, unless it is among the few that were amended.
    amended = set(amendments.among(scope.entries(room_id)).values_list("number", flat=True))
    grouped = scope.entries(room_id).values_list("member")
    found: dict[Member, dict[int, int]] = {}
    for member_id, numbers, gains in grouped.annotate(
        numbers=JsonArray("number"), gains=JsonArray("points")
    ):
        own = dict(zip(numbers, gains, strict=True))
        for number in amended:
            own.pop(number, None)
        for number, gain in found.get(roster[member_id], {}).items():  # Of a merged duplicate.
            own[number] = own.get(number, 0) + gain
        found[roster[member_id]] = own
    counted = Round.objects.filter(room=room_id, number__in=amended, voided=False)
    entries = LedgerEntry.objects.filter(round__in=counted)
    for member_id, number, gain in entries.values_list("member", "number", "points"):
        own = found.setdefault(roster[member_id], {})
        own[number] = own.get(number, 0) + gain
    return {member: own for member, own in found.items() if own}


def rivalries(
    player: Member, roster: Roster, scope: Scope, points: Mapping[Member, dict[int, int]]
) -> list[Rivalry]:
    """The most familiar first. `points` is `points_by_round` for the scope."""
    own, found = points.get(player, {}), {}
    for other, theirs in points.items():
        leads = [own[number] - gain for number, gain in theirs.items() if number in own]
        if leads and other != player:
            above = len([lead for lead in leads if lead > 0])
            found[other] = Rivalry(other, len(leads), above, len(leads) - above - leads.count(0))
    _add_calls(found, player, roster, scope)
    return sorted(found.values(), key=lambda each: (-each.shared, -each.below, each.other.pk))


def nemesis(among: Iterable[Rivalry]) -> Rivalry | None:
    """The person who has finished above the player most often, and then caught them most."""
    people = (each for each in among if each.below and not each.other.bot)
    return max(people, key=lambda each: (each.below, each.faced_right, -each.above), default=None)


def _add_calls(found: dict[Member, Rivalry], player: Member, roster: Roster, scope: Scope) -> None:
    own = roster.ids_of(player)
    rounds = Round.objects.filter(room=player.room_id, **scope.filters())
    calls = Call.objects.filter(Q(caller__in=own) | Q(accused__in=own))
    if scope != Scope():
        calls = calls.filter(round__in=rounds)
    # Looking up each call's round would take longer than all the rest.
    grouped = calls.exclude(round__in=rounds.filter(voided=True)).values_list("caller", "accused")
    for caller, accused, count, right in grouped.annotate(
        calls=Count("pk"), right_calls=Count("pk", filter=Q(right=True))
    ):
        if (rivalry := found.get(roster[accused if caller in own else caller])) is None:
            continue
        if caller in own:
            rivalry.made += count
            rivalry.made_right += right
        else:
            rivalry.faced += count
            rivalry.faced_right += right
