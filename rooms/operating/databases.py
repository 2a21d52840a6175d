"""Reading one database at one moment, and copying it to another of either kind."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, Final, TypeAlias, TypeGuard
from uuid import uuid4

from django.apps.registry import Apps
from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLite

from rooms.operating import rows

Database: TypeAlias = BaseDatabaseWrapper
Table: TypeAlias = type[models.Model]

TRANSIENT_TABLES: Final = {"rooms_presence", "rooms_process", "rooms_tally", "django_session"}
"""Connections, rate limits and admin logins are never carried over."""


def own() -> Database:
    return connections[DEFAULT_DB_ALIAS]


def unpooled() -> Database:
    """A second connection. If it fails it says why, where the pool says only that it waited."""
    config = deepcopy(own().settings_dict)
    config["OPTIONS"].pop("pool", None)
    return type(own())(config)


def describe(database: Database) -> str:
    name = database.settings_dict["NAME"]
    return str(name) if database.vendor == "sqlite" else f'the PostgreSQL database "{name}"'


@contextmanager
def scratch(path: Path) -> Iterator[Database]:
    """A SQLite file as a second database, for as long as it takes to fill or read it."""
    alias = f"scratch-{uuid4().hex}"
    options = {"init_command": "PRAGMA synchronous=OFF; PRAGMA secure_delete=ON"}
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
    connections[alias] = database = SQLite(own().settings_dict | config, alias)
    try:
        yield database
    finally:
        database.close()
        del connections[alias]


def tables_of(schema: Apps) -> list[Table]:
    """All that a backup carries, in any order: foreign keys are checked only at a commit."""
    tables = schema.get_models(include_auto_created=True)
    return [model for model in tables if model._meta.db_table not in TRANSIENT_TABLES]


def _is_column(field: object) -> "TypeGuard[models.Field[Any, Any]]":
    return isinstance(field, models.Field) and field.concrete and not field.many_to_many


def copy_table(model: Table, source: Database, target: Database) -> None:
    columns = [each for each in model._meta.get_fields() if _is_column(each)]
    # SQLite's driver decodes a time of day, and cannot write it back.
    has_time = any(isinstance(column, models.TimeField) for column in columns)
    if source.vendor == target.vendor and not has_time:
        # As stored: decoding and encoding each round's JSON would be most of the work.
        names = ", ".join(f'"{each.column}"' for each in columns)
        with source.cursor() as cursor:
            cursor.execute(f'SELECT {names} FROM "{model._meta.db_table}" ORDER BY 1')
            rows.insert(target, columns, cursor)
        return
    stored: models.QuerySet[Any] = models.QuerySet(model, using=source.alias).order_by("pk")
    values = stored.values_list(*(column.attname for column in columns))
    prepared = (
        [column.get_db_prep_save(value, target) for column, value in zip(columns, row, strict=True)]
        for row in values.iterator(rows.BATCH)
    )
    rows.insert(target, columns, prepared)
