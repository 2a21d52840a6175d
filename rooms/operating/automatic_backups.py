"""The backups of a SQLite database that nobody has to ask for: daily, and before a migration.

Each one is listed in `backups.json` in the data folder, and only a listed file is ever deleted.
"""

import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, Final, Literal, TypeAlias

import msgspec
from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, Error
from django.db.migrations.recorder import MigrationRecorder

from rooms import clock
from rooms.operating import backups, choices, databases, space, storage
from rooms.operating.locks import file_lock

Kind: TypeAlias = Literal["daily", "before-migration"]

KEPT_BEFORE_MIGRATIONS: Final = 3
_DRAFTS: Final = ".mandli-automatic-"


class BackupFailed(Exception):
    """Its message is the cause, for the operator."""


class Backup(msgspec.Struct, frozen=True):
    kind: Kind
    occasion: str
    """The day, or the schema. A later backup for the same occasion replaces the earlier."""
    name: str
    size: int
    at: datetime
    activity: str = ""
    """What the schedule compares, to tell whether anything has happened since."""

    @property
    def path(self) -> Path:
        return backup_folder() / self.name

    def is_there(self) -> bool:
        """False if the file is gone, or another has taken its name."""
        try:
            return self.path.stat().st_size == self.size
        except OSError:
            return False


def backup_folder() -> Path:
    return Path(choices.read().backup_folder or settings.MANDLI_BACKUP_FOLDER)


def are_on() -> bool:
    return settings.MANDLI_BACKUPS > 0 and databases.own().vendor == "sqlite"


def latest(kind: Kind | None = None) -> Backup | None:
    newest_first = (each for each in reversed(_listed()) if kind in (None, each.kind))
    return next((each for each in newest_first if each.is_there()), None)


def make(kind: Kind, occasion: str, activity: str = "") -> Backup:
    """Older backups go only once the new one is whole."""
    folder = backup_folder()
    try:
        with file_lock("backups"):
            # Not its parents: they may be a drive that is not plugged in.
            folder.mkdir(mode=0o700, exist_ok=True)
            for left_by_a_crash in folder.glob(f"{_DRAFTS}*"):
                shutil.rmtree(left_by_a_crash, ignore_errors=True)
            _require_room(folder)
            path, at = backups.dated_path(folder, kind), clock.now()
            backups.write(path, _DRAFTS)
            made = Backup(kind, occasion, path.name, path.stat().st_size, at, activity)
            _rotate(made)
            return made
    except OSError as problem:
        raise BackupFailed(f"{folder}: {problem.strerror}") from problem
    except Error as problem:
        raise BackupFailed(storage.explain(problem)) from problem
    except CommandError as problem:
        raise BackupFailed(str(problem)) from problem


def back_up_before_migrating(*, app_config: Any, using: str, plan: list[Any], **_: Any) -> None:
    """Receives `pre_migrate`, which is sent once for each app."""
    if not (plan and using == DEFAULT_DB_ALIAS and app_config.label == "rooms" and are_on()):
        return
    database = databases.own()
    if not backups.is_mandli(database) or not Path(database.settings_dict["NAME"]).is_file():
        return
    # By schema, so that a migration that fails at every start pushes no older backup out.
    schema = len(MigrationRecorder(database).applied_migrations())
    try:
        make("before-migration", f"{schema} migrations")
    except BackupFailed as problem:
        raise CommandError(
            f"The database was not migrated, because it could not be backed up first ({problem}). "
            "Mend that, or set MANDLI_BACKUPS=off to go on without a backup."
        ) from problem


def _require_room(folder: Path) -> None:
    """A backup must not be what fills the disk."""
    needed = space.to_back_up(space.size_of(databases.own()))
    if shutil.disk_usage(folder).free < needed:
        raise BackupFailed(f"{folder}: the disk needs {needed // 10**6 + 1} MB free")


def _rotate(made: Backup) -> None:
    most = settings.MANDLI_BACKUPS if made.kind == "daily" else KEPT_BEFORE_MIGRATIONS
    listed = [each for each in _listed() if each.is_there() and each.name != made.name]
    # In the order they were made, which a clock that was set back does not change.
    alike = [each for each in listed if each.kind == made.kind]
    kept = [*(each for each in alike if each.occasion != made.occasion), made][-most:]
    spare = [each for each in alike if each not in kept]
    draft = _list_path().with_suffix(".draft")
    draft.write_bytes(msgspec.json.encode([*(each for each in listed if each not in spare), made]))
    draft.replace(_list_path())
    for each in spare:
        each.path.unlink(missing_ok=True)


def _listed() -> list[Backup]:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(_list_path().read_bytes(), type=list[Backup])
    return []


def _list_path() -> Path:
    return Path(settings.DATA_DIR, "backups.json")
