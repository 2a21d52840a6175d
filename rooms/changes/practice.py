from collections.abc import Iterable
from typing import Final

from django.db import transaction

from rooms import identity
from rooms.changes import membership
from rooms.models import Member, Room
from rooms.options import Choices

OPPONENTS: Final = ("easy", "easy", "medium")


@transaction.atomic
def practice_room(learner: membership.Newcomer, room_name: str) -> Room:
    """A table of bots with hints on: the one that this browser already has, or a new one."""
    own = identity.memberships(learner.secret or "").filter(room__practice=True, removed_at=None)
    if member := own.first():
        missing = OPPONENTS[member.room.members.current().exclude(bot="").count() :]
        _seat_bots(member, missing)
        return member.room
    host = membership.create_room(learner, Choices(name=room_name, hints=True, turn_seconds=60))
    host.room.practice = True
    host.room.save(update_fields=["practice"])
    _seat_bots(host, OPPONENTS)
    return host.room


def _seat_bots(learner: Member, levels: Iterable[str]) -> None:
    for level in levels:
        membership.add_bot(learner.room_id, learner.pk, level)
