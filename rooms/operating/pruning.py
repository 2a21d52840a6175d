"""Deleting the rooms that nobody would miss. The server and `mandli prune` share the one rule."""

import logging
import threading
import time
from datetime import datetime, timedelta
from typing import Final

from django.db import connection
from django.db.models import Exists, OuterRef, Q, QuerySet

from rooms import clock
from rooms.models import LedgerEntry, Member, Plan, Room, Round, Status
from rooms.operating.wording import counted
from rooms.people.ownership import delete_room
from rooms.transactions import isolated, short_transaction

logger = logging.getLogger(__name__)

KEPT_FOR: Final = timedelta(days=30)
"""The home page, the page for a missing room and the docs all state this."""

LOOK_SECONDS: Final = 3600
ROUNDS_A_STEP: Final = 10
# A move that waits for SQLite's lock tries again within about as long as it has waited.
_REST: Final = 3


def unplayed(quiet_since: datetime) -> QuerySet[Room]:
    """Rooms never played in for points, with no visit and no plan since then."""
    here = {"room": OuterRef("pk")}
    # A voided round is still history. Practice's points are won from bots, and on no home page.
    has_history = Exists(Round.objects.filter(status=Status.FINISHED, **here)) | Exists(
        LedgerEntry.objects.filter(**here)
    )
    # The day before, because a plan's date is in the room's own time zone.
    lasts = Q(day__gte=quiet_since.date() - timedelta(days=1)) | Q(weekly=True)
    is_planned = Exists(Plan.objects.filter(lasts, called_off=None, **here))
    lately = Q(seen_at__gt=quiet_since) | Q(presences__isnull=False)
    return Room.objects.filter(
        Q(practice=True) | ~has_history,
        ~is_planned,
        ~Exists(Member.objects.filter(lately, **here)),
        created_at__lte=quiet_since,
    ).order_by("pk")


def prune(room_id: int, quiet_since: datetime, stop: threading.Event | None = None) -> bool:
    """True if the room is gone. The steps are short and have rests, so that no table waits."""
    has_more = True
    while has_more and not (stop and stop.is_set()):
        has_more = _take_a_step(room_id, quiet_since)
    return not Room.objects.filter(pk=room_id).exists()


def _take_a_step(room_id: int, quiet_since: datetime) -> bool:
    """True if there is more of the room to delete."""
    began = time.monotonic()
    with short_transaction():
        room = Room.objects.select_for_update().filter(pk=room_id).first()
        # Somebody may have come back since it was listed.
        if room is None or not unplayed(quiet_since).filter(pk=room_id).exists():
            return False
        rounds = room.rounds.order_by("number").values_list("pk", flat=True)
        if has_more := rounds.count() > ROUNDS_A_STEP:
            Round.objects.filter(pk__in=list(rounds[:ROUNDS_A_STEP])).only("pk").delete()
        else:
            delete_room(room_id)
    time.sleep((time.monotonic() - began) * _REST)
    return has_more


class Pruner:
    """Prunes as the server starts and then hourly, since a laptop keeps no fixed hours."""

    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="mandli-pruning", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(5)

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._prune_all()
            except Exception as failure:
                logger.warning("Unused rooms could not be deleted this hour: %s", failure)
            finally:
                connection.close()
            self._stopping.wait(LOOK_SECONDS)

    def _prune_all(self) -> None:
        quiet_since, gone = clock.now() - KEPT_FOR, 0
        for room_id in unplayed(quiet_since).values_list("pk", flat=True):
            if self._stopping.is_set():
                break
            with isolated(room_id):
                gone += prune(room_id, quiet_since, self._stopping)
        if gone:
            logger.info("Deleted %s that nobody used", counted(gone, "room"))
