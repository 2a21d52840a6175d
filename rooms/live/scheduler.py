"""What a table does by itself: bots' moves, time-outs, ending a wait or an evening, a new host."""

import asyncio
import logging
from datetime import datetime, timedelta
from operator import itemgetter
from typing import Final

from game.contract import Prompt
from game.refusal import Refusal
from rooms.evenings import lifecycle
from rooms.limits import allowance
from rooms.live.alarm import Alarm
from rooms.live.table import Table
from rooms.live.watchdog import Watchdog
from rooms.people import hosting
from rooms.play import pausing
from rooms.play.bots import Bots
from rooms.play.live_round import Draft, LiveRound

logger = logging.getLogger(__name__)

RETRY_AFTER: Final = timedelta(seconds=1)
LEFT_TO_THEIR_PROCESS: Final = timedelta(seconds=30)
"""Only the process with a player's socket knows whether they could act, so the others wait."""


class Scheduler:
    def __init__(self, table: Table, clock: Watchdog) -> None:
        self._table = table
        self._clock = clock
        self._bots = Bots()
        self._alarm = Alarm()

    async def run(self) -> None:
        self._table.on_update = self.reschedule
        try:
            while True:
                self.reschedule()
                await self._alarm.wait()
                try:
                    await self.do_what_is_due()
                except Exception:
                    logger.exception("Room %s could not do what was due", self._table.room_id)
                    await asyncio.sleep(RETRY_AFTER.total_seconds())
        finally:
            self._table.on_update = lambda: None
            self._alarm.set(None)

    def reschedule(self) -> None:
        now = self._clock.now()
        due = now if self._table.is_behind or self._table.is_stalled else self._next_duty()
        self._alarm.set((due - now).total_seconds() if due else None)

    async def do_what_is_due(self) -> None:
        with allowance.paid_by(self._payer()):
            await self._do_duties()

    async def _do_duties(self) -> None:
        table, now = self._table, self._clock.now()
        if table.is_stalled:
            await table.restart_clocks()
        if table.is_behind:
            async with table.lock:
                await table.catch_up()
        if (lapse := table.room.host_lapses_at) and lapse <= now:
            await table.change(hosting.replace_absent_host)
        if (outdated := table.room.outdated_at) and outdated <= now:
            await table.change(lifecycle.let_time_pass)
        if (live := table.live) and (ends := live.wait_ends_at) and ends <= now:
            await table.change(pausing.end_wait, live.row.pk, len(live.row.waits))
        if table.live and self._bot_due(table.live, now):
            try:
                await allowance.spend(allowance.MOVE)
            except Refusal:
                return
        for draft in (self._bots_move, self._time_out):
            try:
                await table.move(draft)
            except Refusal:
                # With a round still live, the rules refused their own default, which is a fault.
                if table.live:
                    raise

    def _payer(self) -> allowance.Allowance | None:
        """The host, who sets the bots' pace, or else anyone who is here to see them play."""
        host = self._table.room.row.host_id
        viewer = max(self._table.audience, key=lambda each: each.member == host, default=None)
        return viewer.payer if viewer else allowance.payer.get()

    def _bot_due(self, live: LiveRound, now: datetime) -> Prompt | None:
        due = None if self._table.is_stalled else self._bots.next_due(live, self._table.room.bots)
        return due[1] if due and due[0] <= now else None

    def _bots_move(self, live: LiveRound, now: datetime) -> Draft | None:
        with allowance.measured():
            prompt = self._bot_due(live, now)
            return self._bots.draft(live, prompt, now) if prompt else None

    def _time_out(self, live: LiveRound, now: datetime) -> Draft | None:
        due = None if self._table.is_stalled else self._next_time_out(live)
        return live.draft_time_out(due[1], now) if due and due[0] <= now else None

    def _next_duty(self) -> datetime | None:
        live, room = self._table.live, self._table.room
        moves = (self._next_time_out(live), self._bots.next_due(live, room.bots)) if live else ()
        wait_ends = live.wait_ends_at if live else None
        rooms_own = (room.host_lapses_at, room.outdated_at)
        duties = (*rooms_own, wait_ends, *(due[0] for due in moves if due))
        return min(filter(None, duties), default=None)

    def _next_time_out(self, live: LiveRound) -> tuple[datetime, Prompt] | None:
        timed = [
            (due + self._grace_for(live.members[prompt.seat]), prompt)
            for prompt in live.prompts
            if (due := live.deadline(prompt))
        ]
        return min(timed, key=itemgetter(0), default=None)

    def _grace_for(self, member: int) -> timedelta:
        is_served_by_another = member in self._table.room.online and not self._table.audience.has(
            member
        )
        return LEFT_TO_THEIR_PROCESS if is_served_by_another else timedelta()
