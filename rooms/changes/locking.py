from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Final

from django.db import transaction
from django.db.models import QuerySet

from game.refusal import Refusal
from rooms.changes.storing import update_all
from rooms.identity import no_such_room
from rooms.models import Room
from rooms.prepared import prepared

_COLUMNS: Final = tuple(field.attname for field in Room._meta.concrete_fields)


@contextmanager
def changing(room_id: int) -> Iterator[Room]:
    """A transaction holding the room's row, so that changes to one room happen one at a time."""
    with transaction.atomic():
        if not (found := _locked(room_id)):
            raise no_such_room()
        (room,) = found
        before = vars(room) | {"options": deepcopy(room.options)}
        yield room
        room.version += 1
        update_all([room], *(name for name in _COLUMNS if getattr(room, name) != before[name]))


@contextmanager
def changing_as_host(room_id: int, member_id: int) -> Iterator[Room]:
    with changing(room_id) as room:
        if room.host_id != member_id:
            raise Refusal("not_host", "Only the host can do that.")
        yield room


@prepared
def _locked(room_id: int) -> QuerySet[Room]:
    return Room.objects.select_for_update(no_key=True).filter(pk=room_id)
