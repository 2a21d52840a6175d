"""Writing plain values to rows, without the cost of building a query each time.

Use the stock ORM unless a profile says otherwise. On SQLite these bring the CPU time of storing 20
moves from 1 ms to 0.35, and save a table of six 0.6 ms at a deal and 3 ms at a round's ending.

Like `bulk_create`, these send no signals. Unlike it, they fetch no ids and open no transaction,
and msgspec encodes their JSON. What only the ORM can store, such as an expression, raises.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, Final, TypeAlias

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, connections, models

from rooms.db.prepared import UnsupportedQuery

_Field: TypeAlias = "models.Field[Any, Any]"

_STORED_AS_IT_IS: Final = {
    models.IntegerField: int,
    models.BooleanField: bool,
    models.CharField: str,
}


def insert_all(rows: Sequence[models.Model]) -> None:
    if not rows:
        return
    table = _table_of(rows)
    if table.key not in table.inserted and any(row.pk is not None for row in rows):
        raise UnsupportedQuery("The database chooses a new row's id.")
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
    if not (rows and names):
        return
    table = _table_of(rows)
    if any(row.pk is None for row in rows):
        raise UnsupportedQuery("A row without its id cannot be updated.")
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
        if meta.parents or any(map(_is_automatic, self.fields)):
            raise UnsupportedQuery(f"Only the ORM can fill in the columns of {meta.label}.")
        self.name, self.key = quoted(meta.db_table), meta.pk.attname
        self.columns = {field.attname: quoted(str(field.column)) for field in self.fields}
        self.inserted = [field.attname for field in self.fields if field is not meta.auto_field]
        self._adapters = {each.attname: (_plain_type(each), _adapter(each)) for each in self.fields}

    def values(self, rows: Iterable[models.Model], names: Iterable[str]) -> list[Any]:
        adapters = [(name, *self._adapters[name]) for name in names]
        return [
            value if (value := getattr(row, name)) is None or type(value) is plain else adapt(value)
            for row in rows
            for name, plain, adapt in adapters
        ]


_table: Final = cache(_Table)


def _table_of(rows: Sequence[models.Model]) -> _Table:
    model, *others = {type(row) for row in rows}
    if others:
        raise UnsupportedQuery("The rows must be of one model.")
    return _table(model)


def _is_automatic(field: Any) -> bool:
    is_dated = getattr(field, "auto_now", False) or getattr(field, "auto_now_add", False)
    return bool(is_dated or field.generated)


def _plain_type(field: _Field) -> type | None:
    if isinstance(field, models.ForeignKey):
        return _plain_type(field.target_field)
    return next((it for kind, it in _STORED_AS_IT_IS.items() if isinstance(field, kind)), None)


def _adapter(field: _Field) -> Callable[[Any], object]:
    database, is_json = connections[DEFAULT_DB_ALIAS], isinstance(field, models.JSONField)

    def adapt(value: object) -> object:
        if hasattr(value, "resolve_expression"):
            raise UnsupportedQuery(f"Only the ORM can store an expression in {field}.")
        if is_json:
            return msgspec.json.encode(value).decode()
        return field.get_db_prep_save(value, database)

    return adapt
