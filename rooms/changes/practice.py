from typing import Final

from django.db import transaction

from rooms import identity
from rooms.changes import membership
from rooms.models import Room
from rooms.options import Choices

OPPONENTS: Final = ("easy", "easy", "medium")


@transaction.atomic
def practice_room(learner: membership.Newcomer, room_name: str) -> Room:
    """A table of bots with hints on: the one that this browser already has, or a new one."""
    for member in identity.memberships(learner.secret or "").filter(
        room__hints=True, removed_at=None
    ):
        others = member.room.members.current().exclude(pk=member.pk)
        if others.count() >= len(OPPONENTS) and not others.filter(bot="").exists():
            return member.room
    host = membership.create_room(learner, Choices(name=room_name, hints=True, turn_seconds=60))
    for level in OPPONENTS:
        membership.add_bot(host.room_id, host.pk, level)
    return host.room
