"""Whether the database can save, and if it cannot, why."""

import errno
import sqlite3
import tempfile
from enum import StrEnum
from typing import Final
from uuid import uuid4

from django.conf import settings
from django.db import Error, OperationalError, connection, transaction

from rooms import clock
from rooms.models import Process


class Fault(StrEnum):
    """The values are what `/healthz` says."""

    UNREACHABLE = "no database"
    FULL = "disk full"
    READ_ONLY = "read-only"
    FAILING = "disk error"
    BUSY = "busy"


_SQLITE_FAULTS: Final = {
    sqlite3.SQLITE_BUSY: Fault.BUSY,
    sqlite3.SQLITE_LOCKED: Fault.BUSY,
    sqlite3.SQLITE_FULL: Fault.FULL,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_IOERR: Fault.FAILING,
    sqlite3.SQLITE_CORRUPT: Fault.FAILING,
    sqlite3.SQLITE_NOTADB: Fault.FAILING,
    sqlite3.SQLITE_CANTOPEN: Fault.UNREACHABLE,
}
# By SQLSTATE, or by its first two characters, which are its class.
_POSTGRESQL_FAULTS: Final = {
    "53100": Fault.FULL,
    "25006": Fault.READ_ONLY,
    "42501": Fault.READ_ONLY,  # The role may not write.
    "25P03": Fault.BUSY,  # The transaction was idle for too long.
    "55P03": Fault.BUSY,  # A lock was not free in time.
    "57014": Fault.BUSY,  # The statement took too long.
    "40": Fault.BUSY,
    "53": Fault.BUSY,
    "08": Fault.UNREACHABLE,
    "57": Fault.UNREACHABLE,
    "58": Fault.FAILING,
}
_FOLDER_FAULTS: Final = {
    errno.ENOSPC: Fault.FULL,
    errno.EDQUOT: Fault.FULL,
    errno.EROFS: Fault.READ_ONLY,
    errno.EACCES: Fault.READ_ONLY,
    errno.EPERM: Fault.READ_ONLY,
}
# More than any one change needs. A small write can still fit in a page that is already there.
_ROOM_NEEDED: Final = 256 * 1024


def fault_behind(failure: BaseException | None) -> Fault | None:
    """What is wrong with the database or its disk. None if the failure is some other kind."""
    cause = failure.__cause__ if isinstance(failure, Error) else None
    if isinstance(cause, sqlite3.Error):
        fault = _SQLITE_FAULTS.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
        # SQLite says only that it could not open or extend the files beside the database.
        return (_folder_fault() or fault) if fault in (Fault.FAILING, Fault.UNREACHABLE) else fault
    if state := getattr(cause, "sqlstate", None):
        return _POSTGRESQL_FAULTS.get(state) or _POSTGRESQL_FAULTS.get(state[:2])
    return Fault.UNREACHABLE if cause and isinstance(failure, OperationalError) else None


def explain(failure: Error) -> str:
    """The cause in one line, for the operator."""
    said = " ".join(str(failure).partition("\n")[0].split())
    fault = fault_behind(failure)
    return f"{fault} ({said})" if fault in (Fault.FULL, Fault.READ_ONLY) else said


def try_saving() -> Fault | None:
    """Write for real, and leave nothing behind. It never waits for another writer."""
    try:
        return _try_sqlite() if connection.vendor == "sqlite" else _try_postgresql()
    except Error as failure:
        fault = fault_behind(failure)
        return None if fault is Fault.BUSY else fault or Fault.UNREACHABLE


def _try_sqlite() -> Fault | None:
    if fault := _folder_fault():
        return fault
    with connection.cursor() as cursor:
        (patience,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout=0")
        try:
            with transaction.atomic():
                _add_and_remove_a_row()
        finally:
            cursor.execute(f"PRAGMA busy_timeout={patience}")
    return None


def _try_postgresql() -> Fault | None:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = '50ms'; SET LOCAL work_mem = '64kB'")
        _add_and_remove_a_row()
        # With so little memory these rows go to a file on the database's disk, if it has room.
        cursor.execute("SELECT count(*) FROM generate_series(1, %s)", [_ROOM_NEEDED // 14])
    return None


def _add_and_remove_a_row() -> None:
    Process.objects.create(pk=uuid4(), beat_at=clock.now()).delete()


def _folder_fault() -> Fault | None:
    try:
        with tempfile.TemporaryFile(dir=settings.DATA_DIR) as file:
            file.write(bytes(_ROOM_NEEDED))
    except OSError as problem:
        return _FOLDER_FAULTS.get(problem.errno or 0, Fault.FAILING)
    return None
