"""Inserting many plain rows at once."""

from collections.abc import Sequence

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def insert_all(rows: Sequence[Model]) -> None:
    """Twice as quick as `bulk_create`, which also allows for expressions and fetches ids."""
    if not rows:
        return
    # Not the `connection` proxy, which is looked up afresh for every value.
    database, meta = connections[DEFAULT_DB_ALIAS], rows[0]._meta
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    table, *columns = map(
        database.ops.quote_name, [meta.db_table, *(str(field.column) for field in fields)]
    )
    opening = f"INSERT INTO {table} ({', '.join(columns)}) VALUES "
    places = f"({', '.join(['%s'] * len(fields))})"
    size = database.ops.bulk_batch_size(fields, rows)
    with database.cursor() as cursor:
        for batch in (rows[start : start + size] for start in range(0, len(rows), size)):
            cursor.execute(
                opening + ", ".join([places] * len(batch)),
                [
                    field.get_db_prep_save(getattr(row, field.attname), database)
                    for row in batch
                    for field in fields
                ],
            )
