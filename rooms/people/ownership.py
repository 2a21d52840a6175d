"""Changes to a room as a whole."""

from datetime import datetime, timedelta
from math import ceil

from django.db import transaction

from game.refusal import Refusal
from rooms import clock
from rooms.evenings import seasons
from rooms.models import Member, Room
from rooms.people import trust
from rooms.transactions import changing_as_host


def start_season(room_id: int, host_id: int, ending: int | None = None) -> int:
    """Gives the season that ended. With `ending`, a repeat ends no later one."""
    with changing_as_host(room_id, host_id) as room:
        trust.require_trusted_host(room)
        return seasons.start(room, ending)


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
