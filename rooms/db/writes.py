"""Writing plain values to rows, without the cost of building a query each time.

Unlike `save` and `bulk_create`, these allow no expressions, send no signals and fetch no ids.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, Final, TypeAlias

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, connections, models

_Field: TypeAlias = "models.Field[Any, Any]"

_AS_THEY_ARE: Final = (models.IntegerField, models.BooleanField, models.CharField)


def insert_all(rows: Sequence[models.Model]) -> None:
    if not rows:
        return
    table = _table(type(rows[0]))
    names = table.inserted
    opening = (
        f"INSERT INTO {table.name} ({', '.join(table.columns[name] for name in names)}) VALUES "
    )
    places = f"({', '.join(['%s'] * len(names))})"
    size = connection.ops.bulk_batch_size(table.fields, rows)
    with connection.cursor() as cursor:
        for batch in (rows[start : start + size] for start in range(0, len(rows), size)):
            cursor.execute(opening + ", ".join([places] * len(batch)), table.values(batch, names))


def update_all(rows: Sequence[models.Model], *names: str) -> None:
    """Store these attributes of each row."""
    table = _table(type(rows[0]))
    assignments = ", ".join(f"{table.columns[name]} = %s" for name in names)
    update = f"UPDATE {table.name} SET {assignments} WHERE {table.columns[table.key]} = %s"
    with connection.cursor() as cursor:
        # Not `executemany`: PostgreSQL never times out a client that froze inside its pipeline.
        for row in rows:
            cursor.execute(update, table.values([row], [*names, table.key]))


class _Table:
    def __init__(self, model: type[models.Model]) -> None:
        meta, quoted = model._meta, connection.ops.quote_name
        self.fields = list(meta.concrete_fields)
        self.name, self.key = quoted(meta.db_table), meta.pk.attname
        self.columns = {field.attname: quoted(str(field.column)) for field in self.fields}
        self.inserted = [field.attname for field in self.fields if field is not meta.auto_field]
        self._adapters = {field.attname: _adapter(field) for field in self.fields}

    def values(self, rows: Iterable[models.Model], names: Iterable[str]) -> list[Any]:
        adapters = [(name, self._adapters[name]) for name in names]
        return [
            value if (value := getattr(row, name)) is None or adapt is None else adapt(value)
            for row in rows
            for name, adapt in adapters
        ]


_table: Final = cache(_Table)


def _adapter(field: _Field) -> Callable[[Any], object] | None:
    if isinstance(field, models.ForeignKey):
        return _adapter(field.target_field)
    if isinstance(field, _AS_THEY_ARE):
        return None
    if isinstance(field, models.JSONField):
        return lambda value: msgspec.json.encode(value).decode()
    database = connections[DEFAULT_DB_ALIAS]
    return lambda value: field.get_db_prep_save(value, database)
