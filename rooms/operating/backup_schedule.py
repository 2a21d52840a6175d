"""When a server backs up: once a day, and that day's backup again as play goes on.

A laptop may be awake for one evening a week, so nothing waits for a time of day, and an evening
is saved while it is being played.
"""

import logging
import sqlite3
import threading
import time
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from django.db import Error, connection
from django.db.models import Count, Max, Sum

from rooms import clock
from rooms.models import Move, Room
from rooms.operating import automatic_backups, databases, storage
from rooms.operating.automatic_backups import BackupFailed
from rooms.operating.databases import Database

logger = logging.getLogger(__name__)

LOOK_SECONDS: Final = 20
REFRESH_EVERY: Final = timedelta(minutes=10)
RETRY_EVERY: Final = timedelta(minutes=2)
LONGEST_AT_EXIT: Final = timedelta(seconds=5)
# A database that takes long to copy is copied less often: for a hundredth of the time at most.
_REST: Final = 100


class Failure(NamedTuple):
    at: datetime
    cause: str


class Schedule:
    def __init__(self) -> None:
        self.failure: Failure | None = None
        """Of the last attempt. It is kept in memory, because the disk may be what failed."""
        self._took = timedelta()
        self._stopping = threading.Event()
        # SQLite and zlib do the work without the interpreter's lock, so tables do not wait.
        self._thread = threading.Thread(
            target=self._keep_looking, name="mandli-backups", daemon=True
        )
        self._database: Database | None = None

    def start(self) -> None:
        if automatic_backups.are_on():
            self._thread.start()

    def stop(self) -> None:
        """Back up once more, unless that would hold up a restart."""
        if not self._thread.is_alive():
            return
        self._stopping.set()
        self._thread.join(LONGEST_AT_EXIT.total_seconds())
        if self._thread.is_alive():
            self._give_up()
        else:
            self.back_up_at_exit()

    def back_up_at_exit(self) -> None:
        if self._took < LONGEST_AT_EXIT:
            self._attempt(refresh_after=timedelta())

    def back_up_if_due(self) -> None:
        if not (self.failure and abs(clock.now() - self.failure.at) < RETRY_EVERY):
            self._attempt(refresh_after=max(REFRESH_EVERY, self._took * _REST))

    def _keep_looking(self) -> None:
        self._database = databases.own()
        while not self._stopping.is_set():
            self.back_up_if_due()
            connection.close()
            self._stopping.wait(LOOK_SECONDS)

    def _give_up(self) -> None:
        """A copy that is still reading would keep the latest commits out of the database's file."""
        if self._database and (reading := self._database.connection):
            with suppress(sqlite3.ProgrammingError):  # It has just been closed.
                reading.interrupt()
            self._thread.join(1)

    def _attempt(self, refresh_after: timedelta) -> None:
        try:
            self._back_up(refresh_after)
        except BackupFailed as problem:
            self._failed(str(problem))
        except Error as problem:
            self._failed(storage.explain(problem))
        except Exception:
            logger.exception("The backup failed")
            self.failure = Failure(clock.now(), "the log has the cause")

    def _back_up(self, refresh_after: timedelta) -> None:
        now, activity, last = clock.now(), _activity(), automatic_backups.latest("daily")
        today = now.date().isoformat()
        is_fresh = (
            last is not None
            and last.occasion == today
            and (last.activity == activity or abs(now - last.at) < refresh_after)
        )
        # An empty database has nothing to lose, and must not push out the backups of a full one.
        if activity and not is_fresh:
            began = time.monotonic()
            automatic_backups.make("daily", today, activity)
            self._took = timedelta(seconds=time.monotonic() - began)
        self.failure = None

    def _failed(self, cause: str) -> None:
        if self.failure is None or self.failure.cause != cause:
            logger.error("The backup failed, and will be tried again: %s", cause)
        self.failure = Failure(clock.now(), cause)


def _activity() -> str:
    """Changes with any move or any change to a room, and is empty while there are no rooms."""
    rooms = Room.objects.aggregate(count=Count("pk"), last=Max("pk"), changes=Sum("version"))
    moves = Move.objects.aggregate(last=Max("pk"))
    return " ".join(map(str, [*rooms.values(), *moves.values()])) if rooms["count"] else ""


schedule: Final = Schedule()
