"""Writing many rows as they are. `bulk_create` is slower, and would restamp `auto_now` fields."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, Final, TypeAlias

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper

Column: TypeAlias = "models.Field[Any, Any]"

BATCH: Final = 500


def insert(
    target: BaseDatabaseWrapper, columns: Sequence[Column], rows: Iterable[Sequence[Any]]
) -> None:
    """Insert values that `get_db_prep_save` has already prepared."""
    quote = target.ops.quote_name
    table = quote(columns[0].model._meta.db_table)
    names = ", ".join(quote(str(column.column)) for column in columns)
    statement = f"INSERT INTO {table} ({names}) VALUES ({', '.join(['%s'] * len(columns))})"
    remaining = iter(rows)
    with target.cursor() as cursor:
        while batch := list(islice(remaining, BATCH)):
            cursor.executemany(statement, batch)
