"""Changes to a room as a whole."""

from datetime import datetime, timedelta
from math import ceil

from django.db import transaction

from game.refusal import Refusal
from rooms import clock
from rooms.models import Member, Room
from rooms.people import trust
from rooms.play import loading
from rooms.play.settings import round_in_progress
from rooms.transactions import changing_as_host


def start_season(room_id: int, host_id: int, ending: int | None = None) -> int:
    """Gives the season that ended. With `ending`, a repeat ends no later one."""
    with changing_as_host(room_id, host_id) as room:
        trust.require_trusted_host(room)
        if ending is not None and ending != room.season:
            if not 0 < ending < room.season:
                raise Refusal("bad_request", "That request could not be understood.")
            return ending
        if loading.live_row(room_id):
            raise round_in_progress()
        if not room.rounds.filter(season=room.season).exists():
            raise Refusal("season_empty", "Nothing has been played in this season yet.")
        room.season += 1
        return room.season - 1


def on_probation(room: Room) -> bool:
    return trust.is_recent(room.founder_vouched_at)


def require_founder(member: Member) -> None:
    if member.room.founder_id != member.pk:
        raise Refusal("not_founder", "Only the person who made the room can do that.")
    if on_probation(member.room):
        raise has_to_wait("not_founder", member.room.founder_vouched_at)


def has_to_wait(code: str, vouched_at: datetime | None) -> Refusal:
    left = trust.PROBATION - (clock.now() - vouched_at) if vouched_at else trust.PROBATION
    return Refusal(
        code,
        "A host let this browser in, so that has to wait a week. Days left: %(days)s. To do it "
        "now, sign in with an earlier personal key, or with a link from whoever runs this server.",
        days=ceil(left / timedelta(days=1)),
    )


@transaction.atomic
def delete_room(room_id: int) -> None:
    for room in Room.objects.select_for_update().filter(pk=room_id):
        room.delete()
