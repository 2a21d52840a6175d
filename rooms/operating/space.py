"""The free space that backing up and restoring take, checked before either begins."""

import shutil
from math import ceil
from pathlib import Path
from typing import Final

from django.conf import settings
from django.core.management import CommandError

from rooms.operating import databases
from rooms.operating.databases import Database

ROOM_FOR_PLAY: Final = 16 * 1024 * 1024


def size_of(database: Database) -> int:
    """The bytes that a copy of it takes, at most."""
    query = "SELECT pg_database_size(current_database())"
    if database.vendor == "sqlite":
        query = (
            "SELECT (page_count - freelist_count) * page_size "
            "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
    with database.cursor() as cursor:
        cursor.execute(query)
        return int(cursor.fetchone()[0])


def to_back_up(size: int) -> int:
    """For a plain copy, and the packed one beside it."""
    return size * 3 // 2 + ROOM_FOR_PLAY


def to_restore(incoming: int) -> int:
    """Besides the unpacked backup: to save what is there, and then to replace it."""
    own = databases.own()
    present = size_of(own)
    if own.vendor != "sqlite":
        return to_back_up(present)
    # The saved file, the log of every page that is wiped or written, and the database's growth.
    replacing = present // 2 + max(present, incoming) + max(0, incoming - present)
    return max(to_back_up(present), replacing + ROOM_FOR_PLAY)


def free() -> int:
    return shutil.disk_usage(settings.DATA_DIR).free


def too_little_to_restore(needed: int, available: int) -> CommandError:
    return CommandError(
        f"Restoring needs up to {ceil(needed / 10**6)} MB free in {Path(settings.DATA_DIR)}, "
        f"which has {available // 10**6} MB. Nothing was changed."
    )
