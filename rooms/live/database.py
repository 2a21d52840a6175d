"""Database work for the event loop, on threads of its own.

Channels' `database_sync_to_async` shares one thread between all sockets, so a slow call would
stall every table.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import Error, connection

from rooms.changes import moves
from rooms.models import Move

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    def __init__(self) -> None:
        # SQLite has one writer at a time, and a queue is quicker than its sleep-and-retry.
        writers = 1 if connection.vendor == "sqlite" else 4
        self._writers = ThreadPoolExecutor(writers, "mandli-write")
        self._readers = ThreadPoolExecutor(2, "mandli-read")
        self._waiting: list[tuple[Move, asyncio.Future[bool]]] = []
        self._batching: asyncio.Task[None] | None = None

    async def read(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await _on(self._readers, lambda: work(*args, **kwargs))

    async def write(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await _on(self._writers, lambda: work(*args, **kwargs))

    async def commit_move(self, move: Move) -> None:
        """Return once the move is durable. Moves that come during a commit share the next."""
        won: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((move, won))
        if self._batching is None or self._batching.done():
            self._batching = asyncio.create_task(self._commit_batches())
        if not await asyncio.shield(won):
            raise moves.Overtaken

    def close(self) -> None:
        self._writers.shutdown()
        self._readers.shutdown()

    async def _commit_batches(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self.write(moves.insert_batch, [move for move, _ in batch])
            except Exception as failure:
                for _, won in batch:
                    won.set_exception(failure)
            else:
                for (_, won), outcome in zip(batch, outcomes, strict=True):
                    won.set_result(outcome)


async def _on(threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    def attempt() -> T:
        try:
            return work()
        except Error:
            # The thread keeps its connection between calls, unless it may be broken.
            connection.close()
            raise

    return await asyncio.get_running_loop().run_in_executor(threads, attempt)
