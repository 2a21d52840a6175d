"""Changes to a room as a whole."""

from datetime import timedelta
from typing import Final

from django.db import transaction

from game.refusal import Refusal
from rooms import clock
from rooms.changes.locking import changing_as_host
from rooms.changes.settings import round_in_progress
from rooms.models import Member, Room
from rooms.play import loading

PROBATION: Final = timedelta(days=7)
"""Time for the real founder to notice, if a host has vouched for an impostor."""


def start_season(room_id: int, host_id: int) -> None:
    with changing_as_host(room_id, host_id) as room:
        if loading.live_row(room_id):
            raise round_in_progress()
        if not room.rounds.filter(season=room.season).exists():
            raise Refusal("season_empty", "Nothing has been played in this season yet.")
        room.season += 1


def on_probation(room: Room) -> bool:
    vouched_at = room.founder_vouched_at
    return vouched_at is not None and clock.now() < vouched_at + PROBATION


def require_founder(member: Member) -> None:
    if member.room.founder_id != member.pk:
        raise Refusal("not_founder", "Only the person who made the room can do that.")
    if on_probation(member.room):
        raise Refusal("not_founder", "The host let this browser in, so that has to wait a week.")


@transaction.atomic
def delete_room(room_id: int) -> None:
    for room in Room.objects.select_for_update().filter(pk=room_id):
        room.delete()
