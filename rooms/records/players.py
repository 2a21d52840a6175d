"""One player's figures, for their page and their card."""

from dataclasses import dataclass
from heapq import nlargest
from typing import Final

from game.contract import Json
from rooms.models import Member, Round
from rooms.records import form, moments, rivals
from rooms.records.leaderboard import leaderboard
from rooms.records.moments import Kind, Moment
from rooms.records.rivals import Rivalry
from rooms.records.roster import Roster
from rooms.records.scope import Scope

_ROUNDS_SEARCHED: Final = 3


@dataclass(frozen=True, slots=True)
class Career:
    row: Json
    """Their line of the leaderboard."""

    people: int
    """How many have a place on it."""

    rivalries: list[Rivalry]
    nemesis: Rivalry | None
    best_round: int
    best_points: int
    best_moment: Moment | None
    """A comeback or a catch in one of their best rounds."""


def career(player: Member, roster: Roster, scope: Scope) -> Career | None:
    """None if they have played no round that counts."""
    room_id = player.room_id
    points = rivals.points_by_round(room_id, roster, scope)
    own = points.get(player)
    rows = leaderboard(room_id, roster, scope, only=player)
    row = next((each for each in rows if each["member"] == player.pk), None)
    if not (own and row):
        return None
    totals = [sum(each.values()) for member, each in points.items() if not member.bot]
    row["place"] = 1 + sum(total > row["points"] for total in totals)
    form.add_points_to_last_five([row], room_id, roster)
    rivalries = rivals.rivalries(player, roster, scope, points)
    best = nlargest(_ROUNDS_SEARCHED, sorted(own), key=own.__getitem__)
    found = moments.in_rounds(Round.objects.filter(room=room_id, number__in=best), roster)
    feats = (each for each in found if each.who == player and each.kind != Kind.PILE)
    feat = max(feats, key=lambda each: (each.amount, -each.round), default=None)
    nemesis = rivals.nemesis(rivalries)
    return Career(row, len(totals), rivalries, nemesis, best[0], own[best[0]], feat)
