"""The desk's ways to keep everything safe, and to move it to another computer."""

import io
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.core.management import CommandError, call_command
from django.utils.translation import gettext

from rooms import clock
from rooms.operating import automatic_backups, backups, choices
from rooms.operating.backup_schedule import schedule

_LIKELY_FOLDERS: Final = (
    *("Dropbox", "OneDrive", "Google Drive", "Library/Mobile Documents/com~apple~CloudDocs"),
    "Documents",
)


class Failed(Exception):
    """Nothing was changed, for the reason given."""


def summary() -> dict[str, Any]:
    likely = (Path.home() / name for name in _LIKELY_FOLDERS)
    return {
        "are_on": automatic_backups.are_on(),
        "last": automatic_backups.latest(),
        "failure": schedule.failure,
        "folder": automatic_backups.backup_folder(),
        "likely_folders": [each / "Mandli" for each in likely if each.is_dir()],
    }


def choose_folder(typed: str) -> None:
    """A folder is taken only once a backup has gone into it. None means the usual one."""
    # Windows puts quotes round a path that is copied.
    typed = typed.strip().strip("\"'")
    folder = Path(os.path.expanduser(typed))  # noqa: PTH111 (`Path` raises for an unknown user)
    if typed and ("\0" in typed or not folder.is_absolute()):
        raise Failed(gettext("Give the folder’s whole path."))
    before = choices.read().backup_folder
    choices.remember(backup_folder=str(folder) if typed else "")
    try:
        automatic_backups.make("daily", clock.now().date().isoformat())
    except automatic_backups.BackupFailed as problem:
        choices.remember(backup_folder=before)
        raise Failed(problem) from None


def everything() -> tuple[str, bytes]:
    """A backup's name and content."""
    with _private_folder() as folder:
        backups.write(path := backups.dated_path(Path(folder), "mandli"))
        return path.name, path.read_bytes()


def restore(upload: "UploadedFile[bytes] | None") -> None:
    if upload is None:
        raise Failed(gettext("Choose a file first."))
    with _private_folder() as folder:
        path = Path(folder, "upload")
        try:
            with path.open("wb") as file:
                shutil.copyfileobj(upload, file)
            call_command("restore", path, interactive=False, stdout=io.StringIO())
        except (CommandError, OSError) as problem:
            raise Failed(str(problem).replace(str(path), str(upload.name))) from None


def _private_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix=".mandli-", dir=settings.DATA_DIR)
