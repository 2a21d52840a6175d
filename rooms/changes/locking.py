from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Final

from django.db import transaction

from game.refusal import Refusal
from rooms.identity import no_such_room
from rooms.models import Room

_COLUMNS: Final = tuple(field.attname for field in Room._meta.concrete_fields)


@contextmanager
def changing(room_id: int) -> Iterator[Room]:
    """A transaction holding the room's row, so that changes to one room happen one at a time."""
    with transaction.atomic():
        try:
            room = Room.objects.select_for_update(no_key=True).get(pk=room_id)
        except Room.DoesNotExist:
            raise no_such_room() from None
        before = {name: deepcopy(getattr(room, name)) for name in _COLUMNS}
        yield room
        room.version += 1
        room.save(update_fields=[name for name in _COLUMNS if getattr(room, name) != before[name]])


@contextmanager
def changing_as_host(room_id: int, member_id: int) -> Iterator[Room]:
    with changing(room_id) as room:
        if room.host_id != member_id:
            raise Refusal("not_host", "Only the host can do that.")
        yield room
