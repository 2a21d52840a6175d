"""A backup is a gzipped SQLite database, whichever kind of database it was taken from.

So it carries its own schema and list of migrations, and gzip's checksum covers every byte.
"""

import gzip
import os
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Final, cast

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from rooms import clock
from rooms.models import Member, Room, Round
from rooms.operating import databases, space
from rooms.operating.databases import Database
from rooms.operating.wording import counted
from rooms.records.isolation import one_moment

_GZIP: Final = b"\x1f\x8b"
_SQLITE: Final = b"SQLite format 3\0"


@dataclass(frozen=True, slots=True)
class Contents:
    rooms: int
    members: int
    rounds: int

    @classmethod
    def of(cls, database: Database) -> "Contents":
        counts = (each.objects.using(database.alias).count() for each in (Room, Member, Round))
        return cls(*counts)

    def __str__(self) -> str:
        rooms, members = counted(self.rooms, "room"), counted(self.members, "member")
        return f"{rooms}, {members} and {counted(self.rounds, 'round')}"


def dated_path(folder: Path, stem: str) -> Path:
    """A name in the folder that is not taken."""
    name = f"{stem}-{clock.now():%Y-%m-%d-%H%M%S}"
    path, attempt = folder / f"{name}.sqlite3.gz", 1
    while path.exists():
        attempt += 1
        path = folder / f"{name}-{attempt}.sqlite3.gz"
    return path


def write(path: Path, draft_prefix: str = ".mandli-") -> Contents:
    """Back up the database as it is at one moment. The file appears whole or not at all."""
    source = databases.own()
    if not is_mandli(source):
        raise CommandError(f"There is nothing to back up in {databases.describe(source)}.")
    # Beside the destination, so that renaming is atomic.
    with tempfile.TemporaryDirectory(prefix=draft_prefix, dir=path.parent) as folder:
        plain, packed = Path(folder, "plain"), Path(folder, "packed")
        (_copy_sqlite if source.vendor == "sqlite" else _copy_postgresql)(source, plain)
        with databases.scratch(plain) as copy:
            contents = Contents.of(copy)
        _pack(plain, packed)
        packed.replace(path)
    return contents


@contextmanager
def opened(path: Path) -> Iterator[Database]:
    """A checked copy of a backup, migrated to this version. The file itself is only read."""
    # In the data folder, which is private and on a real disk.
    with tempfile.TemporaryDirectory(prefix=".mandli-", dir=settings.DATA_DIR) as folder:
        plain = Path(folder, "plain")
        _require_space_to_unpack(path)
        _unpack(path, plain)
        with databases.scratch(plain) as copy:
            try:
                with copy.cursor() as cursor:
                    # This folds a log in. A journal would double the space, to save a mere copy.
                    cursor.execute("PRAGMA journal_mode=OFF")
                _check(path, copy)
                call_command("migrate", database=copy.alias, interactive=False, verbosity=0)
            except DatabaseError as problem:
                raise _damaged(path, problem) from None
            yield copy


def _copy_sqlite(source: Database, path: Path) -> None:
    with source.cursor() as cursor:
        # Only the packed file has to last. Flushing this copy would hold up the tables' commits.
        (usual,) = cursor.execute("PRAGMA synchronous").fetchone()
        cursor.execute("PRAGMA synchronous=OFF")
        try:
            cursor.execute("VACUUM INTO %s", [str(path)])
        finally:
            cursor.execute(f"PRAGMA synchronous={usual}")
    # Packing takes longer, and a server that stops meanwhile must be able to close the database.
    source.close()
    with databases.scratch(path) as copy, transaction.atomic(copy.alias), copy.cursor() as cursor:
        for table in databases.TRANSIENT_TABLES.intersection(copy.introspection.table_names()):
            cursor.execute(f"DELETE FROM {table}")


def _copy_postgresql(source: Database, path: Path) -> None:
    """With the schema that the source has, which just before an upgrade is not the newest."""
    with one_moment(source), databases.scratch(path) as copy:
        if _has_unknown_migrations(source):
            raise CommandError("A newer Mandli has used this database. Back it up with that one.")
        loader = MigrationLoader(source)
        applied = set(loader.applied_migrations or ())
        latest = [
            key
            for key, node in loader.graph.node_map.items()
            if key in applied
            and not any(child.key in applied and child.key[0] == key[0] for child in node.children)
        ]
        schema = MigrationExecutor(copy).migrate(latest).apps
        with transaction.atomic(copy.alias):
            for table in databases.tables_of(schema):
                databases.copy_table(table, source, copy)


def _pack(plain: Path, packed: Path) -> None:
    packed.touch(mode=0o600)  # It holds every hidden card.
    with packed.open("wb") as file:
        with plain.open("rb") as reading, gzip.GzipFile("", "wb", 3, file) as writing:
            shutil.copyfileobj(reading, writing)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _reading(path: Path) -> Iterator[IO[bytes]]:
    """The database in the file, packed or not."""
    with path.open("rb") as file:
        opener = gzip.open if file.read(len(_GZIP)) == _GZIP else open
    try:
        with opener(path, "rb") as reading:
            if reading.read(len(_SQLITE)) != _SQLITE:
                raise _foreign(path)
            reading.seek(0)
            yield cast(IO[bytes], reading)
    except (EOFError, gzip.BadGzipFile, zlib.error) as problem:
        raise _damaged(path, problem) from None


def _log_beside(path: Path) -> Path | None:
    """In the folder of a server that was killed, it holds the latest commits."""
    logs = (Path(f"{each}-wal") for each in (path, path.resolve()))
    return next((log for log in logs if log.is_file()), None)


def _require_space_to_unpack(path: Path) -> None:
    with _reading(path) as reading:
        size = reading.seek(0, os.SEEK_END)
    if log := _log_beside(path):
        size += 2 * log.stat().st_size
    # Migrating writes the copy's rows anew before it drops the old ones.
    unpacked = size * 5 // 4
    if (available := space.free()) < unpacked + space.ROOM_FOR_PLAY:
        raise space.too_little_to_restore(unpacked + space.to_restore(size), available)


def _unpack(path: Path, plain: Path) -> None:
    with _reading(path) as reading, plain.open("wb") as writing:
        shutil.copyfileobj(reading, writing)
    if log := _log_beside(path):
        shutil.copyfile(log, f"{plain}-wal")


def _check(path: Path, copy: Database) -> None:
    with copy.cursor() as cursor:
        (verdict,) = cursor.execute("PRAGMA integrity_check(1)").fetchone()
        (page_size,) = cursor.execute("PRAGMA page_size").fetchone()
    if verdict != "ok":
        raise _damaged(path, verdict)
    # SQLite would read the missing end of a last page as zeros.
    if Path(copy.settings_dict["NAME"]).stat().st_size % page_size:
        raise _damaged(path, "it ends in the middle of a page")
    if not is_mandli(copy):
        raise _foreign(path)
    if _has_unknown_migrations(copy):
        raise CommandError(f"{path} was made by a newer Mandli. Upgrade, then restore it.")
    copy.check_constraints()


def is_mandli(database: Database) -> bool:
    applied = MigrationLoader(database).applied_migrations or ()
    return ("rooms", "0001_initial") in applied


def _has_unknown_migrations(database: Database) -> bool:
    loader = MigrationLoader(database)
    return bool(set(loader.applied_migrations or ()) - set(loader.disk_migrations))


def _foreign(path: Path) -> CommandError:
    return CommandError(f"{path} is not a Mandli backup. `mandli backup` makes those.")


def _damaged(path: Path, problem: object) -> CommandError:
    return CommandError(f"{path} is damaged or incomplete ({problem}). Try another copy.")
