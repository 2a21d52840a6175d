import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Final

from django.conf import settings
from django.db import connection

_LONGEST_WAIT_SECONDS: Final = 600


@contextmanager
def file_lock(name: str) -> Iterator[None]:
    """Shared by all that use this data folder, and let go if its holder is killed."""
    # An empty database is a file lock that works on every platform.
    path = settings.DATA_DIR / f"{name}.lock"
    with (
        connection.wrap_database_errors,
        closing(sqlite3.connect(path, timeout=_LONGEST_WAIT_SECONDS)) as lock,
    ):
        lock.execute("BEGIN EXCLUSIVE")
        yield
