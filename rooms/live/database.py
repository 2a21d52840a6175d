"""Database work for the event loop, on threads of its own.

Channels' `database_sync_to_async` shares one thread between all sockets, so a slow call would
stall every table.
"""

import asyncio
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Final, ParamSpec, TypeVar

from django.db import DEFAULT_DB_ALIAS, Error, connection, connections

from rooms.limits import allowance
from rooms.live import metrics
from rooms.play import moves
from rooms.play.live_round import Draft, LiveRound
from rooms.play.round_change import RoundChange

P = ParamSpec("P")
T = TypeVar("T")

GATHER_SECONDS: Final = 0.02
"""Between commits while several tables are moving. A commit costs as much CPU as several moves."""


class Database:
    def __init__(self) -> None:
        # SQLite has one writer at a time, and a queue is quicker than its sleep-and-retry.
        writers = 1 if connection.vendor == "sqlite" else 4
        self._writers = ThreadPoolExecutor(writers, "mandli-write", _leave_the_pool)
        self._readers = ThreadPoolExecutor(2, "mandli-read", _leave_the_pool)
        self._waiting: list[tuple[moves.Pending, asyncio.Future[RoundChange | None]]] = []
        self._batching: asyncio.Task[None] | None = None
        self._background = asyncio.Lock()
        self._failures = 0
        self._thread = threading.local()

    async def read(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._on(self._readers, lambda: work(*args, **kwargs))

    async def write(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._on(self._writers, lambda: work(*args, **kwargs))

    async def write_in_background(
        self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """For work that every table may ask for at once. Moves never queue behind more than one."""
        async with self._background:
            return await self.write(work, *args, **kwargs)

    async def commit_move(self, live: LiveRound, draft: Draft) -> RoundChange | None:
        """Return once the move is durable. Moves that come during a commit share the next."""
        committed: asyncio.Future[RoundChange | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((moves.Pending(live, draft), committed))
        if self._batching is None or self._batching.done():
            with allowance.paid_by(None):  # Each move of a batch has paid its own price.
                self._batching = asyncio.create_task(self._commit_batches())
        return await committed

    async def _commit_batches(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            outcomes: Sequence[RoundChange | Exception | None]
            try:
                with metrics.COMMIT_SECONDS.time():
                    outcomes = await self.write(moves.commit, [pending for pending, _ in batch])
            except Exception as failure:
                outcomes = [failure] * len(batch)
            metrics.MOVES.inc(outcomes.count(None))
            for (_, committed), outcome in zip(batch, outcomes, strict=True):
                if committed.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    committed.set_exception(outcome)
                else:
                    committed.set_result(outcome)
            if len(batch) + len(self._waiting) > 1:
                await asyncio.sleep(GATHER_SECONDS)

    async def _on(self, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        attempt = partial(self._attempt, work, allowance.payer.get())
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, attempt)
        except Error:
            self._failures += 1
            metrics.DATABASE_FAILURES.inc()
            raise

    def _attempt(self, work: Callable[[], T], payer: allowance.Allowance | None) -> T:
        # One failure may mean that the server restarted, so every thread then reconnects.
        if getattr(self._thread, "failures", 0) != self._failures:
            self._thread.failures = self._failures
            connection.close()
        with allowance.paid_by(payer), allowance.measured():
            return work()


def _leave_the_pool() -> None:
    """These threads keep a connection each. A pool would back off for minutes after an outage."""
    own = connections[DEFAULT_DB_ALIAS]
    options = {key: value for key, value in own.settings_dict["OPTIONS"].items() if key != "pool"}
    own.settings_dict = own.settings_dict | {"OPTIONS": options, "CONN_HEALTH_CHECKS": False}
