import asyncio
from collections.abc import Callable

from django.db import Error

from rooms.live import watchdog


class TableLock:
    """Lets one change at a time at a table. Nobody can move meanwhile, so it reports a stall."""

    def __init__(self, on_stall: Callable[[], None]) -> None:
        """`on_stall` is called after a change that was slow, or that the database failed."""
        self._on_stall = on_stall
        self._lock = asyncio.Lock()
        self._taken_at = 0.0

    async def __aenter__(self) -> None:
        await self._lock.acquire()
        self._taken_at = watchdog.uptime()

    async def __aexit__(self, kind: object, failure: object, traceback: object) -> None:
        self._lock.release()
        if (
            isinstance(failure, Error)
            or watchdog.uptime() - self._taken_at > watchdog.STALL_SECONDS
        ):
            self._on_stall()
