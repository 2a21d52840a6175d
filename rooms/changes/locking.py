from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from game.refusal import Refusal
from rooms.identity import no_such_room
from rooms.models import Room


@contextmanager
def changing(room_id: int) -> Iterator[Room]:
    """A transaction holding the room's row, so that changes to one room happen one at a time."""
    with transaction.atomic():
        room = Room.objects.select_for_update(no_key=True).filter(pk=room_id).first()
        if room is None:
            raise no_such_room()
        yield room
        room.version += 1
        room.save()


@contextmanager
def changing_as_host(room_id: int, member_id: int) -> Iterator[Room]:
    with changing(room_id) as room:
        if room.host_id != member_id:
            raise Refusal("not_host", "Only the host can do that.")
        yield room
