"""Migrating at start, when several processes may be starting together."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Final

from django.core.management import call_command
from django.db import connection

from rooms.operating import databases
from rooms.operating.locks import file_lock

_LOCK_ID: Final = int.from_bytes(b"mandli")


def migrate() -> None:
    with _one_at_a_time():
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Either lock goes with its process, so one that is killed holds nobody up."""
    if connection.vendor == "sqlite":
        with file_lock("migrating"):
            yield
        return
    # A transaction's lock, on a connection of its own: through PgBouncer, a session's lock would
    # be left behind on a connection that serves someone else. Closing it ends the transaction.
    with closing(databases.unpooled()) as holder, holder.cursor() as cursor:
        holder.set_autocommit(False)
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK_ID])
        yield
