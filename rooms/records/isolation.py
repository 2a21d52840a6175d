"""Reading a database as it was at one moment."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper


@contextmanager
def one_moment(database: BaseDatabaseWrapper) -> Iterator[None]:
    """Let every query inside see the same commits, without holding up anyone who writes."""
    if database.in_atomic_block:
        yield
    elif database.vendor == "postgresql":
        with transaction.atomic(database.alias), database.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        # Not `atomic`, which on SQLite is set to take the write lock.
        with database.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
