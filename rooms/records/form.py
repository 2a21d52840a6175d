"""How people have been doing lately: their last results, and the places they have gained."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import Max, Sum

from game.contract import Json
from rooms.models import LedgerEntry, Round
from rooms.records.evenings import COUNTED
from rooms.records.places import placed
from rooms.records.roster import Roster
from rooms.records.scope import Scope


def add_points_to_last_five(rows: Sequence[Json], room_id: int, roster: Roster) -> None:
    """`rows` are a leaderboard's."""
    numbers = {result["round"] for row in rows for result in row["last_five"]}
    entries = LedgerEntry.objects.filter(round__room=room_id, round__number__in=numbers)
    points: Counter[tuple[int, int]] = Counter()
    for member_id, number, gain in entries.values_list("member", "number", "points"):
        points[roster[member_id].pk, number] += gain
    for row in rows:
        for result in row["last_five"]:
            result["points"] = points[row["member"], result["round"]]


def add_rises(rows: Sequence[Json], room_id: int, roster: Roster, scope: Scope) -> None:
    """Give rows that are ranked by points the places that they gained in the last evening."""
    rounds = Round.objects.filter(COUNTED, room=room_id, **scope.filters())
    last = rounds.aggregate(last=Max("evening", default=0))["last"]
    entries = LedgerEntry.objects.filter(
        round__room=room_id, round__evening=last, **scope.filters()
    )
    before = {row["member"]: dict(row) for row in rows}
    for member_id, gain, count in entries.values_list("member").annotate(
        Sum("points"), Sum("rounds")
    ):
        if own := before.get(roster[member_id].pk):
            own["points"] -= gain
            own["rounds"] -= count
    played = [
        {key: it[key] for key in ("member", "bot", "points")}
        for it in before.values()
        if it["rounds"]
    ]
    played.sort(key=lambda row: -row["points"])
    places = {row["member"]: row["place"] for row in placed(played, lambda row: row["points"])}
    for row in rows:
        row["rise"] = 0 if row["bot"] else places.get(row["member"], row["place"]) - row["place"]
