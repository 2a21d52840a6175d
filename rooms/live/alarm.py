import asyncio


class Alarm:
    """Wakes a scheduler for its next duty, and sometimes before it.

    Nearly every move puts the duty off. One needless waking is cheaper than a new timer for each.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.Handle | None = None
        self._timer_ends = 0.0
        self._rung = asyncio.Event()

    def set(self, seconds: float | None) -> None:
        if seconds is None:
            self._stop_timer()
            return
        ends = self._loop.time() + seconds
        if self._timer is None or ends < self._timer_ends:
            self._stop_timer()
            self._timer, self._timer_ends = self._loop.call_at(ends, self.ring), ends

    def ring(self) -> None:
        self._stop_timer()
        self._rung.set()

    async def wait(self) -> None:
        await self._rung.wait()
        self._rung.clear()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
