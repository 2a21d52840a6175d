"""Leaving a SQLite database as one whole file.

The latest commits lie in the `-wal` file, which SQLite folds in and deletes only when the last
connection closes. Django closes a connection only from its own thread, and never as that ends.
"""

import logging
import threading
from typing import Final
from weakref import WeakKeyDictionary

from django.db import Error
from django.db.backends.signals import connection_created

from rooms.operating import databases, storage
from rooms.operating.databases import Database

logger = logging.getLogger(__name__)

_PATIENCE_MS: Final = 2000

_threads: Final[WeakKeyDictionary[Database, threading.Thread]] = WeakKeyDictionary()


def track_connections() -> None:
    connection_created.connect(_note_thread)


def leave_one_file() -> None:
    """At exit, once the threads that served have ended."""
    for database, thread in list(_threads.items()):
        if not thread.is_alive():
            database.inc_thread_sharing()
            database.close()
    try:
        # Another program may have the database open, and then closing would fold nothing in.
        with databases.own().cursor() as cursor:
            cursor.execute(f"PRAGMA busy_timeout={_PATIENCE_MS}")
            (is_held_up, _, _) = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if is_held_up:
            _warn("another program is using the database")
    except Error as problem:
        _warn(storage.explain(problem))
    finally:
        databases.own().close()


def _note_thread(connection: Database, **_: object) -> None:
    _threads[connection] = threading.current_thread()


def _warn(cause: str) -> None:
    logger.warning("The latest changes are still in mandli.sqlite3-wal, so keep it: %s", cause)
