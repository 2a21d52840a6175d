"""A process's live tables, and the heartbeat that keeps them true to the database."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from typing import Final
from uuid import uuid4

from django.db import Error

from rooms.limits import hourly
from rooms.live import metrics, watchdog
from rooms.live.database import Database
from rooms.live.loops import keep_running
from rooms.live.outgoing import Relayed
from rooms.live.presence import TablePresence
from rooms.live.pubsub import PubSub
from rooms.live.scheduler import Scheduler
from rooms.live.sync import Revision, read_revisions
from rooms.live.table import Table
from rooms.live.talk import Talk
from rooms.live.watchdog import STALL_SECONDS, Watchdog
from rooms.people import presence
from rooms.play import pausing

logger = logging.getLogger(__name__)

BEAT_SECONDS: Final = 2
SWEEP_EVERY: Final = timedelta(minutes=1)

_hubs: dict[asyncio.AbstractEventLoop, "Hub"] = {}


def current_hub() -> "Hub":
    """Started by the first socket, because Daphne has no lifespan events."""
    loop = asyncio.get_running_loop()
    if loop not in _hubs:
        _hubs[loop] = Hub()
    return _hubs[loop]


def open_sockets() -> int:
    return sum(room.sockets for hub in list(_hubs.values()) for room in hub.rooms)


class OpenRoom:
    """All that this process keeps for a room while it has sockets here."""

    def __init__(self, hub: "Hub", room_id: int) -> None:
        self.table = Table(room_id, hub.database, hub.pubsub, hub.clock)
        self.presence = TablePresence(self.table, hub.process, hub.database, hub.pubsub)
        self.scheduler = Scheduler(self.table, hub.clock)
        self.talk = Talk(self.table)
        self.task = asyncio.create_task(keep_running(self.scheduler.run))
        self.sockets = 0


class Hub:
    def __init__(self) -> None:
        self.process = uuid4()
        self.database = Database()
        self.pubsub = PubSub(self.process, self._on_revision, self._on_relayed, self._on_probe)
        self.clock = Watchdog(self._on_shift, self._on_stall)
        self.handshakes = asyncio.Lock()
        """Taken in turn, so that a crowd's arrival never queues ahead of a table's reads."""

        self._open: dict[int, OpenRoom] = {}
        self._swept_at: datetime | None = None
        metrics.TABLES.set_function(lambda: len(self._open))
        loops = (
            *(self._keep_beating, self.clock.keep_ticking),
            *(self.pubsub.keep_receiving, self.pubsub.keep_sending),
        )
        self._tasks = [asyncio.create_task(keep_running(loop)) for loop in loops]

    @property
    def rooms(self) -> list[OpenRoom]:
        return list(self._open.values())

    @asynccontextmanager
    async def room(self, room_id: int) -> AsyncIterator[OpenRoom]:
        """What this process's sockets share for a room, kept while any needs it."""
        if room_id not in self._open:
            self._open[room_id] = OpenRoom(self, room_id)
        opened = self._open[room_id]
        opened.sockets += 1
        try:
            with metrics.SOCKETS.track_inprogress():
                yield opened
        finally:
            opened.sockets -= 1
            self._close_if_unused(opened)

    async def beat(self) -> None:
        await self._store_beat()
        now = self.clock.now()
        # After an outage or a step of the clock, the others get time to beat and phones to return.
        if self.clock.steady_for > presence.EXPIRY:
            # Both judge by a date that was checked, in case the clock is set while they wait.
            await self.database.write(presence.expire_silent, now)
            await self._sweep(now)
        for room_id, revision in (
            await self.database.read(read_revisions, list(self._open))
        ).items():
            self._on_revision(room_id, revision)
        settled = [opened for opened in self.rooms if opened.presence.is_stored]
        listed = await self.database.read(presence.sockets_listed, self.process)
        for opened in settled:
            opened.presence.check(listed.get(opened.table.room_id, 0))
            self._close_if_unused(opened)

    async def _store_beat(self) -> None:
        """While this write fails or waits, no table could have stored a move either."""
        began = watchdog.uptime()
        try:
            await self.database.write(presence.beat, self.process)
        except Error:
            self.clock.report_stall()
            raise
        if watchdog.uptime() - began > STALL_SECONDS:
            self.clock.report_stall()

    async def _sweep(self, now: datetime) -> None:
        if self._swept_at is None or abs(now - self._swept_at) >= SWEEP_EVERY:
            self._swept_at = now
            await self.database.write(pausing.close_abandoned_rounds, now)
            await self.database.write(hourly.forget_old_tallies)

    async def _keep_beating(self) -> None:
        while True:
            # Subscribe before reading, so that nothing falls between the two.
            await self.pubsub.subscribe()
            try:
                await self.beat()
            except Exception:
                logger.exception("The heartbeat failed")
            await asyncio.sleep(BEAT_SECONDS)

    def _close_if_unused(self, opened: OpenRoom) -> None:
        # A table that still owes the database a goodbye stays until it has been said.
        room_id = opened.table.room_id
        if opened.sockets == 0 and opened.presence.is_stored and self._open.get(room_id) is opened:
            opened.task.cancel()
            del self._open[room_id]

    def _on_shift(self, by: timedelta) -> None:
        for opened in self.rooms:
            opened.table.shift_clocks(by)

    def _on_stall(self) -> None:
        for opened in self.rooms:
            opened.table.stall()

    def _on_revision(self, room_id: int, revision: Revision) -> None:
        if opened := self._open.get(room_id):
            opened.table.hear_of(revision)

    def _on_relayed(self, room_id: int, message: Relayed) -> None:
        if opened := self._open.get(room_id):
            opened.table.audience.broadcast(message)

    def _on_probe(self, room_id: int) -> None:
        if opened := self._open.get(room_id):
            opened.presence.probe()
