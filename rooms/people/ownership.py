"""Changes to a room as a whole."""

from django.db import transaction

from game.refusal import Refusal
from rooms.evenings import seasons
from rooms.models import Credential, Member, Room
from rooms.people import browsers, trust
from rooms.play import settings
from rooms.play.options import Choices
from rooms.transactions import changing_as_host


def start_season(room_id: int, host_id: int, ending: int | None = None) -> int:
    """Gives the season that ended. With `ending`, a repeat ends no later one."""
    with changing_as_host(room_id, host_id) as room:
        trust.require_trusted_host(room)
        return seasons.start(room, ending)


def change_settings(room_id: int, host_id: int, choices: Choices) -> None:
    """A season's length can end the season, so a stand-in host may not set it."""
    if choices.season_evenings is not None:
        room = Room.objects.filter(pk=room_id, host=host_id).first()
        if room and room.season_evenings != choices.season_evenings:
            trust.require_trusted_host(room)
    settings.change_settings(room_id, host_id, choices)


def require_founder(member: Member) -> None:
    if member.room.founder_id != member.pk:
        raise Refusal("not_founder", "Only the person who made the room can do that.")


def require_proven_founder(own: Credential) -> None:
    """For what cannot be undone, or takes the records away."""
    require_founder(own.member)
    browsers.require_no_wait(own, "not_founder")


@transaction.atomic
def delete_room(room_id: int) -> None:
    for room in Room.objects.select_for_update().filter(pk=room_id):
        room.delete()
