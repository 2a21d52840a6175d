"""Putting a backup in the database's place, in one transaction, even under running servers.

A live table keeps its round in memory and expects a room's version only to rise, so it cannot
follow a room back in time. Instead, restored rooms and rounds get ids that this database has never
used. To an old table its room has been deleted: whatever it still tries to write is refused, it
closes its sockets, and the phones reconnect by the room's code to a new table.
"""

from contextlib import suppress
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.sessions.models import Session
from django.db import DatabaseError, models, transaction
from django.db.models import F, Min
from django.db.models.functions import Cast

from rooms import clock
from rooms.models import Member, Move, Pause, Presence, Room, Round, Status
from rooms.operating import backups, databases, space
from rooms.operating.databases import Database, Table


def require_space(backup: Database) -> None:
    """The figures count the unpacked copy, whose space is free again once this has refused."""
    unpacked = Path(backup.settings_dict["NAME"]).stat().st_size
    needed, available = space.to_restore(space.size_of(backup)), space.free()
    if available < needed:
        raise space.too_little_to_restore(unpacked + needed, unpacked + available)


def keep_what_is_there() -> Path:
    folder = Path(settings.DATA_DIR, "backups")
    folder.mkdir(exist_ok=True)
    path = backups.dated_path(folder, "before-restore")
    backups.write(path)
    return path


def replace_with(backup: Database) -> None:
    """`backup` is a scratch copy, and is changed."""
    target = databases.own()
    tables = databases.tables_of(apps)
    with transaction.atomic():
        _empty(target, [*tables, Presence, Session])
        for renumbered in (Room, Round):
            _renumber(backup, renumbered, above=_last_id_used(target, renumbered))
        for model in tables:
            databases.copy_table(model, backup, target)
            _count_on_from_the_last_row(target, model)
        _pause_live_rounds()
    if target.vendor == "sqlite":
        # The log is now as large as the database, and stays so while a server has it open.
        with suppress(DatabaseError), target.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _empty(target: Database, tables: list[Table]) -> None:
    # Locked in the order that servers write them, so as not to deadlock.
    ordered = sorted(tables, key=lambda model: (model is not Room, model is not Move))
    names = [target.ops.quote_name(model._meta.db_table) for model in ordered]
    with target.cursor() as cursor:
        if target.vendor == "postgresql":  # On SQLite, a transaction is the only writer.
            cursor.execute(f"LOCK TABLE {', '.join(names)} IN EXCLUSIVE MODE")
        for name in names:
            cursor.execute(f"DELETE FROM {name}")


def _last_id_used(target: Database, model: Table) -> int:
    query = "SELECT MAX(seq) FROM sqlite_sequence WHERE name = %s"
    if target.vendor == "postgresql":
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))"
    with target.cursor() as cursor:
        cursor.execute(query, [model._meta.db_table])
        return int(cursor.fetchone()[0] or 0)


def _renumber(backup: Database, model: Table, above: int) -> None:
    lowest = model._base_manager.using(backup.alias).aggregate(id=Min("pk"))["id"]
    if lowest is None or lowest > above:
        return
    shift = above + 1 - lowest
    keys = [model._meta.pk, *(relation.remote_field for relation in model._meta.related_objects)]
    with transaction.atomic(backup.alias):
        for key in keys:
            holders = key.model._base_manager.using(backup.alias)
            # By way of the negatives, because SQLite checks uniqueness row by row.
            holders.update(**{key.attname: -(F(key.attname) + shift)})
            holders.update(**{key.attname: -F(key.attname)})
        logged = LogEntry.objects.using(backup.alias).filter(
            content_type__app_label=model._meta.app_label,
            content_type__model=model._meta.model_name,
        )
        logged.update(object_id=Cast("object_id", models.BigIntegerField()) + shift)


def _count_on_from_the_last_row(target: Database, model: Table) -> None:
    """SQLite does this itself. Never backwards: a rollback would not undo it."""
    if target.vendor == "postgresql" and model._meta.auto_field:
        table = model._meta.db_table
        with target.cursor() as cursor:
            cursor.execute(
                f"SELECT setval(name, GREATEST(pg_sequence_last_value(name), "
                f"(SELECT MAX(id) FROM {table}))) FROM pg_get_serial_sequence(%s, 'id') AS name",
                [table],
            )


def _pause_live_rounds() -> None:
    """As if everyone had just been cut off, so that nobody returns to a clock that ran out."""
    now = clock.now()
    running = Round.objects.filter(status=Status.LIVE, pause="")
    Member.objects.filter(seats__round__in=running).update(seen_at=now)
    running.update(pause=Pause.EMPTY, clocks_set_at=now)
