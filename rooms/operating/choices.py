"""What has been chosen at the desk. It belongs to this computer, so no backup carries it."""

from pathlib import Path

import msgspec
from django.conf import settings


class Choices(msgspec.Struct, frozen=True):
    share: str = ""
    """The tunnel program to start, if any."""

    backup_folder: str = ""


def read() -> Choices:
    try:
        return msgspec.json.decode(_path().read_bytes(), type=Choices)
    except (FileNotFoundError, msgspec.DecodeError):
        return Choices()


def remember(**changed: str) -> None:
    draft = _path().with_suffix(".draft")
    draft.write_bytes(msgspec.json.encode(msgspec.structs.replace(read(), **changed)))
    draft.replace(_path())


def _path() -> Path:
    return Path(settings.DATA_DIR, "desk.json")
