"""The transaction in which a room changes."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Final

from django.db import InterfaceError, OperationalError, connection, transaction

from game.refusal import Refusal
from rooms.models import Room

logger = logging.getLogger(__name__)

LONGEST_IDLE_MS: Final = 3000

_COLUMNS: Final = tuple(field.attname for field in Room._meta.concrete_fields)


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "No room has that code. Check it, or ask for the link.")


@contextmanager
def short_transaction() -> Iterator[None]:
    """A transaction that PostgreSQL ends, freeing its locks, if this process freezes inside it."""
    is_outermost = transaction.get_autocommit()
    with transaction.atomic():
        if is_outermost and connection.vendor == "postgresql":
            # For the transaction and not the session, so that it holds through PgBouncer.
            with connection.cursor() as cursor:
                cursor.execute(f"SET LOCAL idle_in_transaction_session_timeout = {LONGEST_IDLE_MS}")
        yield


@contextmanager
def changing(room_id: int) -> Iterator[Room]:
    """A transaction holding the room's row, so that changes to one room happen one at a time."""
    with short_transaction():
        try:
            room = Room.objects.select_for_update(no_key=True).get(pk=room_id)
        except Room.DoesNotExist:
            raise no_such_room() from None
        before = vars(room) | {"options": deepcopy(room.options)}
        yield room
        room.version += 1
        room.save(update_fields=[name for name in _COLUMNS if getattr(room, name) != before[name]])


@contextmanager
def changing_as_host(room_id: int, member_id: int) -> Iterator[Room]:
    with changing(room_id) as room:
        if room.host_id != member_id:
            raise Refusal("not_host", "Only the host can do that.")
        yield room


@contextmanager
def isolated(room_id: int) -> Iterator[None]:
    """For work on many rooms: a fault in this one is logged, and the others are still served."""
    try:
        yield
    except (OperationalError, InterfaceError):
        raise
    except Refusal:
        pass  # The room has been deleted meanwhile.
    except Exception:
        logger.exception("Room %s was passed over", room_id)
