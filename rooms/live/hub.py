"""A process's live tables, and the heartbeat that keeps them true to the database."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Final
from uuid import uuid4

from game.contract import Json
from rooms import clock
from rooms.changes import limits, pausing, presence
from rooms.live import metrics
from rooms.live.database import Database
from rooms.live.hints import Hints
from rooms.live.news import Mark, read_marks
from rooms.live.table import Table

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


@dataclass(slots=True)
class _OpenTable:
    table: Table
    timekeeper: asyncio.Task[None]
    sockets: int = 0


class Hub:
    def __init__(self) -> None:
        self.process = uuid4()
        self.database = Database()
        self._hints = Hints(self.process, self._on_mark, self._on_passing)
        self._open: dict[int, _OpenTable] = {}
        self._swept_at: datetime | None = None
        self._first_beat = asyncio.Event()
        metrics.TABLES.set_function(lambda: len(self._open))
        loops = (self._keep_beating, self._hints.keep_receiving, self._hints.keep_sending)
        self._tasks = [asyncio.create_task(loop()) for loop in loops]

    @property
    def tables(self) -> list[Table]:
        return [each.table for each in self._open.values()]

    @asynccontextmanager
    async def table(self, room_id: int) -> AsyncIterator[Table]:
        """The table that this process's sockets share for a room, kept while any needs it."""
        await self._first_beat.wait()
        if room_id not in self._open:
            table = Table(room_id, self.process, self.database, self._hints)
            self._open[room_id] = _OpenTable(table, asyncio.create_task(table.keep_time()))
        opened = self._open[room_id]
        opened.sockets += 1
        try:
            with metrics.SOCKETS.track_inprogress():
                yield opened.table
        finally:
            opened.sockets -= 1
            self._close_if_unused(opened)

    async def beat(self) -> None:
        if not await self.database.write(presence.beat, self.process):
            for table in self.tables:
                table.presence_recorded = False
        if self._swept_at is None or clock.now() >= self._swept_at + SWEEP_EVERY:
            self._swept_at = clock.now()
            await self.database.write(pausing.close_abandoned_rounds)
            await self.database.write(limits.forget_old_tallies)
        for room_id, mark in (await self.database.read(read_marks, list(self._open))).items():
            self._on_mark(room_id, mark)
        for opened in list(self._open.values()):
            self._close_if_unused(opened)

    async def _keep_beating(self) -> None:
        while True:
            # Subscribe before reading, so that nothing falls between the two.
            await self._hints.subscribe()
            try:
                await self.beat()
            except Exception:
                logger.exception("The heartbeat failed")
            self._first_beat.set()
            await asyncio.sleep(BEAT_SECONDS)

    def _close_if_unused(self, opened: _OpenTable) -> None:
        # A table that still owes the database a goodbye stays until it has been said.
        if opened.sockets == 0 and opened.table.presence_recorded:
            opened.timekeeper.cancel()
            del self._open[opened.table.room_id]

    def _on_mark(self, room_id: int, mark: Mark) -> None:
        if opened := self._open.get(room_id):
            opened.table.hear_of(mark)

    def _on_passing(self, room_id: int, message: Json) -> None:
        if opened := self._open.get(room_id):
            opened.table.audience.tell(message)
