"""Who stood last in a room's nights, and the order in which the others sat down."""

from dataclasses import dataclass

from rooms.evenings.nights import open_night
from rooms.models import Member, Night
from rooms.records.roster import Roster


@dataclass(frozen=True, slots=True)
class NightResult:
    evening: int
    deals: int
    over: bool
    standing: list[Member]
    sat_down: list[Member]


def nights(room_id: int, roster: Roster, evenings: range) -> list[NightResult]:
    played = Night.objects.filter(
        room=room_id, evening__gte=evenings.start, evening__lt=evenings.stop, deals__gt=0
    )
    if not (found := list(played)):
        return []
    going_on = open_night(room_id)
    return [
        NightResult(
            evening=night.evening,
            deals=night.deals,
            over=night != going_on,
            standing=[roster[pk] for pk in night.standing],
            sat_down=[roster[pk] for pk in night.people_sat_down],
        )
        for night in found
    ]
