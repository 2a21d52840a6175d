"""Letting sockets in and out of a table, and keeping the database's list of them true."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final
from uuid import UUID

from django.conf import settings
from django.db import Error

from game.refusal import Refusal
from rooms.live.database import Database
from rooms.live.pubsub import PubSub
from rooms.live.table import Table
from rooms.live.viewer import TOO_SLOW, Viewer
from rooms.people import presence

logger = logging.getLogger(__name__)

RETRY_SECONDS: Final = 1
GATHER_SECONDS_A_MEMBER: Final = 0.002
"""Between changes while more are waiting. Each reads the whole room, so a crowd gets fewer."""

CLOSING_SECONDS: Final = 0.002
"""Between closing dead sockets, so that other tables play on meanwhile."""

PONG_SECONDS: Final = 2
"""How long a socket has to show that it is alive, when another needs its place."""


@dataclass(frozen=True, slots=True)
class _Arrival:
    accept: Callable[[], Awaitable[None]]
    admitted: asyncio.Future[bool] = field(default_factory=asyncio.Future)


class TablePresence:
    """All who come or go while one change is being stored share the next.

    The storing is a task of its own. A consumer cannot do it, because Daphne cancels a consumer
    soon after its socket closes, wherever it is waiting.
    """

    def __init__(self, table: Table, process: UUID, database: Database, pubsub: PubSub) -> None:
        self._table = table
        self._process = process
        self._database = database
        self._pubsub = pubsub
        self._arrivals: dict[Viewer, _Arrival] = {}
        self._changed = False
        self._storing: asyncio.Task[None] | None = None
        self._probing: asyncio.Task[None] | None = None
        table.observe(self._acknowledge_cards)

    @property
    def is_stored(self) -> bool:
        return self._storing is None

    async def admit(self, viewer: Viewer, accept: Callable[[], Awaitable[None]]) -> None:
        """Accept the socket only once its member counts as connected, ready for a deal."""
        if await self._queue(viewer, accept):
            return
        if settings.REDIS_URL:
            self._pubsub.ask_for_probe(self._table.room_id)
        waits = [self.probe(), asyncio.sleep(PONG_SECONDS + 1 if settings.REDIS_URL else 0)]
        await asyncio.shield(asyncio.gather(*waits))
        if not await self._queue(viewer, accept):
            raise presence.too_many_sockets()

    def release(self, viewer: Viewer) -> None:
        self._arrivals.pop(viewer, None)
        if viewer.member is not None and viewer in self._table.audience:
            self._store_soon()
        self._table.audience.discard(viewer)

    async def take_cards(self, viewer: Viewer) -> None:
        if viewer.member and viewer.browser:
            await self._table.change(
                presence.take_cards, self._process, viewer.member, viewer.browser
            )

    def check(self, sockets_listed: int) -> None:
        """Another process may have taken this one for dead, and cleared its list."""
        if self.is_stored and sockets_listed != len(self._table.audience.members):
            self._store_soon()

    def probe(self) -> asyncio.Task[None]:
        """Ping every socket, and release those that do not answer."""
        if self._probing is None or self._probing.done():
            self._probing = asyncio.create_task(self._release_the_dead())
        return self._probing

    async def _queue(self, viewer: Viewer, accept: Callable[[], Awaitable[None]]) -> bool:
        self._arrivals[viewer] = arrival = _Arrival(accept)
        self._start()
        return await arrival.admitted

    async def _release_the_dead(self) -> None:
        pongs = {viewer: asyncio.Event() for viewer in self._table.audience}
        for viewer, pong in pongs.items():
            viewer.ping(pong.set)
        with suppress(TimeoutError):
            async with asyncio.timeout(PONG_SECONDS):
                for pong in pongs.values():
                    await pong.wait()
        dead = [viewer for viewer, pong in pongs.items() if not pong.is_set()]
        for viewer in dead:
            self.release(viewer)
        for viewer in dead:
            viewer.close(TOO_SLOW)
            await asyncio.sleep(CLOSING_SECONDS)

    def _acknowledge_cards(self) -> None:
        """Cards have moved, and their new browser waits to hear that this process knows."""
        if self._process in self._table.room.browsers.processes_behind:
            self._store_soon()

    def _store_soon(self) -> None:
        self._changed = True
        self._start()

    def _start(self) -> None:
        self._storing = self._storing or asyncio.create_task(self._keep_storing())

    async def _keep_storing(self) -> None:
        while self._changed or self._arrivals:
            try:
                async with self._table.lock:
                    await self._let_in(dict(self._arrivals))
            except Exception as failure:
                if not isinstance(failure, Refusal):
                    logger.exception("Room %s could not store who is here", self._table.room_id)
                # Those who are turned away may be on the list already.
                self._changed |= isinstance(failure, Error) or bool(self._arrivals)
                self._turn_away_arrivals(failure)
                await asyncio.sleep(RETRY_SECONDS)
            if self._changed or self._arrivals:
                await asyncio.sleep(GATHER_SECONDS_A_MEMBER * len(self._table.room.online))
        self._storing = None

    async def _let_in(self, arrivals: dict[Viewer, _Arrival]) -> None:
        table, audience = self._table, self._table.audience
        fits = await self._store(_sockets(arrivals))
        await table.catch_up()
        for viewer, arrival in arrivals.items():
            has_space = fits.get(viewer, audience.screens < settings.MANDLI_LIMITS["own_sockets"])
            if has_space and viewer in self._arrivals:
                # Each server raises its own error for a socket that has gone. A release follows.
                with suppress(Exception):
                    await arrival.accept()
            if self._arrivals.pop(viewer, None) is None or arrival.admitted.cancelled():
                self._changed = True
                continue
            if has_space:
                table.add_viewer(viewer)
            arrival.admitted.set_result(has_space)
            await asyncio.sleep(0)  # Other tables play on between a crowd's welcomes.

    async def _store(self, arriving: dict[Viewer, presence.Socket]) -> dict[Viewer, bool]:
        """Whether each has a place. A big screen is on no list, and needs no write."""
        if not (arriving or self._changed):
            return {}
        self._changed = False
        room_id, staying = self._table.room_id, list(_sockets(self._table.audience).values())
        admitted = await self._database.write(
            presence.admit, self._process, room_id, staying, list(arriving.values())
        )
        return dict(zip(arriving, admitted, strict=True))

    def _turn_away_arrivals(self, reason: Exception) -> None:
        arrivals, self._arrivals = self._arrivals, {}
        for arrival in arrivals.values():
            if not arrival.admitted.cancelled():
                arrival.admitted.set_exception(reason)


def _sockets(viewers: Iterable[Viewer]) -> dict[Viewer, presence.Socket]:
    return {each: presence.Socket(each.member, each.browser) for each in viewers if each.member}
