"""Migrating at start, when several processes may be starting together."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Final

from django.conf import settings
from django.core.management import call_command
from django.db import connection

_LOCK_ID: Final = int.from_bytes(b"mandli")
_LONGEST_WAIT_SECONDS: Final = 600


def migrate() -> None:
    with _one_at_a_time():
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Either lock goes with its process, so one that is killed holds nobody up."""
    if connection.vendor == "sqlite":
        # An empty database is a file lock that works on every platform.
        path = settings.DATA_DIR / "migrating.lock"
        with closing(sqlite3.connect(path, timeout=_LONGEST_WAIT_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK_ID])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_LOCK_ID])
