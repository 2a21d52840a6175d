"""The real consumers, hub and database in the test's own process, on a clock that it moves."""

import asyncio
import inspect
import math
from datetime import timedelta

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from rooms import clock
from rooms.limits import allowance
from rooms.live import hub, watchdog
from rooms.live.alarm import Alarm
from rooms.live.database import Database


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Run a coroutine so that `sync_to_async` comes back to the test's thread and transaction."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    async_to_sync(test)(
        **{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    )
    return True


class Machine:
    """The clocks and the database that a process finds around it."""

    def __init__(self):
        self.date, self.uptime = clock.now(), 0.0
        self.before_write = lambda work: None

    def sleeps(self, seconds):
        """Time goes by, and the process does not run."""
        self.date += timedelta(seconds=seconds)
        self.uptime += seconds

    def clock_is_set(self, seconds):
        self.date += timedelta(seconds=seconds)

    async def runs(self, seconds):
        """Time goes by while the process runs. Returns once it has done what fell due."""
        running = hub.current_hub()
        # A write that was under way would seem to have taken all this time.
        while not all(room.presence.is_stored for room in running.rooms):  # noqa: ASYNC110
            await asyncio.sleep(0)
        for _ in range(round(seconds / watchdog.TICK_SECONDS)):
            self.sleeps(watchdog.TICK_SECONDS)
            running.clock.now()
        for room in running.rooms:
            await room.scheduler.do_what_is_due()


@pytest.fixture(autouse=True)
def machine(db, monkeypatch):
    fake = Machine()

    class InTestTransaction(Database):
        async def read(self, work, *args, **kwargs):
            return await sync_to_async(work)(*args, **kwargs)

        async def write(self, work, *args, **kwargs):
            fake.before_write(work)
            return await self.read(work, *args, **kwargs)

    monkeypatch.setattr(hub, "Database", InTestTransaction)
    monkeypatch.setattr(allowance, "_in_use", {})
    # Real timers would race the test, which asks for beats and duties itself.
    monkeypatch.setattr(hub, "BEAT_SECONDS", math.inf)
    monkeypatch.setattr(Alarm, "set", lambda alarm, seconds: None)
    monkeypatch.setattr(clock, "now", lambda: fake.date)
    monkeypatch.setattr(watchdog, "system_time", lambda: fake.date.timestamp())
    monkeypatch.setattr(watchdog, "uptime", lambda: fake.uptime)
    return fake
