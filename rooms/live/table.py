"""A room as one process sees it. Nothing here changes, or is sent, before it is committed."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime, timedelta
from typing import Concatenate, Final, ParamSpec
from uuid import UUID

from django.conf import settings
from django.db import Error

from game.contract import Json
from game.refusal import Refusal
from rooms import clock
from rooms.changes import dealing, hosting, moves, pausing, presence
from rooms.live.alarm import Alarm
from rooms.live.allowance import Allowance
from rooms.live.audience import Audience
from rooms.live.database import Database
from rooms.live.hints import Hints
from rooms.live.news import Mark, Progress, read_news
from rooms.live.room_state import DELETED, RoomState
from rooms.live.viewer import Viewer
from rooms.play.bots import Bots
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import Draft, LiveRound
from rooms.play.round_change import RoundChange

logger = logging.getLogger(__name__)

P = ParamSpec("P")

MOST_ATTEMPTS: Final = 5
RETRY_AFTER: Final = timedelta(seconds=1)


class Table:
    def __init__(self, room_id: int, process: UUID, database: Database, hints: Hints) -> None:
        self.room_id = room_id
        self.audience = Audience()
        self.chatter: defaultdict[int, Allowance] = defaultdict(
            lambda: Allowance(burst=3, seconds_each=2)
        )
        self.presence_recorded = True
        self._process = process
        self._database = database
        self._hints = hints
        self.room = RoomState()
        self._bots = Bots()
        self._observers: set[Callable[[], None]] = set()
        self._round: LiveRound | EndedRound | None = None
        self._heard_of = Mark(-1, 0)
        self._clocks_owed = False
        self._turn = asyncio.Lock()
        self._alarm = Alarm()

    @property
    def mark(self) -> Mark:
        return Mark(self.room.version, self.live.seq if self.live else 0)

    async def admit(self, viewer: Viewer, accept: Callable[[], Awaitable[None]]) -> None:
        """Accept the socket only once its member counts as connected, ready for a deal."""
        async with self._turn:
            if viewer.member is not None:
                await self._record_presence(arrived=viewer.member)
            elif self.audience.screens >= settings.MANDLI_LIMITS["own_sockets"]:
                raise presence.too_many_sockets()
            await self._catch_up()
            await accept()
            self.audience.add(viewer, self.room, self._round)

    async def release(self, viewer: Viewer) -> None:
        async with self._turn:
            self.audience.discard(viewer)
            if viewer.member is not None:
                await self._record_presence()
                await self._catch_up()

    @asynccontextmanager
    async def observed(self, observer: Callable[[], None]) -> AsyncIterator[None]:
        """Bring `room` and `live` up to date, then call `observer` whenever the room changes."""
        async with self._turn:
            await self._catch_up()
        self._observers.add(observer)
        try:
            yield
        finally:
            self._observers.discard(observer)

    async def answer(self, member: int, prompt_id: str, answer: Json) -> None:
        async def attempt() -> None:
            if (live := self.live) is None:
                raise pausing.no_live_round()
            await self._commit(live, live.draft_answer(member, prompt_id, answer, clock.now()))

        async with self._turn:
            with self._owing_clocks_on_failure():
                await self._until_not_overtaken(attempt)

    async def change(
        self, change: Callable[Concatenate[int, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Run a function from `rooms.changes` on this room, and show what it did."""
        async with self._turn:
            await self._until_not_overtaken(
                lambda: self._database.write(change, self.room_id, *args, **kwargs)
            )
            await self._show_committed()

    async def deal(self, host: int) -> None:
        async with self._turn:
            dealt = await self._database.write(dealing.start_round, self.room_id, host)
            await self._show_committed(dealt)

    def pass_on(self, message: Json) -> None:
        self.audience.tell(message)
        self._hints.pass_on(self.room_id, message)

    def hear_of(self, mark: Mark) -> None:
        """Learn how far the room has got elsewhere, and attend to anything outstanding."""
        self._heard_of = max(self._heard_of, mark)
        if self._is_behind or self._alarm.is_overdue:
            self._alarm.ring()

    async def keep_time(self) -> None:
        """The table's one task: catching up, bots, time-outs and the host's grace."""
        try:
            while True:
                await self._alarm.wait()
                try:
                    await self.attend()
                except Exception:
                    logger.exception("Room %s could not be attended to", self.room_id)
                    await asyncio.sleep(RETRY_AFTER.total_seconds())
                self._set_alarm()
        finally:
            self._alarm.set(None)

    async def attend(self) -> None:
        async with self._turn:
            with self._owing_clocks_on_failure():
                await self._do_what_is_due()

    @property
    def live(self) -> LiveRound | None:
        return self._round if isinstance(self._round, LiveRound) else None

    async def _do_what_is_due(self) -> None:
        if not self.presence_recorded:
            await self._record_presence()
            await self._catch_up()
        if self._clocks_owed:
            await self._database.write(pausing.restart_clocks, self.room_id)
            self._clocks_owed = False
            await self._catch_up()
        if self._heard_of > self.mark:
            await self._catch_up()
        if (lapse := self.room.host_lapses_at) and lapse <= clock.now():
            await self._database.write(hosting.replace_absent_host, self.room_id)
            await self._catch_up()
        await self._until_not_overtaken(self._move_a_bot)
        await self._until_not_overtaken(self._time_out)

    async def _time_out(self) -> None:
        now = clock.now()
        if (live := self.live) and (due := live.next_due()) and due[0] <= now:
            await self._commit(live, live.draft_time_out(due[1], now))

    async def _move_a_bot(self) -> None:
        now = clock.now()
        if (live := self.live) and (due := self._bots.next_due(live, self.room.bots)):
            draft = self._bots.draft(live, due[1], now) if due[0] <= now else None
            if draft:
                await self._commit(live, draft)

    @contextmanager
    def _owing_clocks_on_failure(self) -> Iterator[None]:
        """Nobody can move during an outage, in any process, so nobody is timed out for it."""
        try:
            yield
        except Error:
            self._clocks_owed = True
            self._set_alarm()
            raise

    async def _until_not_overtaken(self, attempt: Callable[[], Awaitable[None]]) -> None:
        for _ in range(MOST_ATTEMPTS):
            try:
                return await attempt()
            except moves.Overtaken:
                await self._catch_up()
        raise moves.too_busy()

    async def _commit(self, live: LiveRound, draft: Draft) -> None:
        if draft.ends_round or live.row.pause or live.goes_idle_with(draft):
            ending = await self._database.write(
                moves.commit_with_consequences, self.room_id, draft, live
            )
            await self._show_committed(ending)
        else:
            await self._database.commit_move(draft.move)
            live.advance(draft.move, draft.step)
            self.audience.show_round(live)
            self._hints.tell(self.room_id, self.mark)
            self._set_alarm()

    async def _record_presence(self, arrived: int | None = None) -> None:
        members = self.audience.members + ([arrived] if arrived else [])
        try:
            await self._database.write(
                presence.set_present, self._process, self.room_id, members, arrived
            )
        except Error:
            self.presence_recorded = False
            raise
        except Refusal:
            # With nobody arriving, the room has been deleted and there is nothing to record.
            if arrived:
                raise
        self.presence_recorded = True

    async def _show_committed(self, own: RoundChange | None = None) -> None:
        try:
            await self._catch_up(own)
        except Error:
            # Not the sender's failure: the change is stored, and the next beat will show it.
            logger.exception("Room %s could not be read", self.room_id)

    async def _catch_up(self, own: RoundChange | None = None) -> None:
        news = await self._database.read(read_news, self.room_id, self.room, self._round, own)
        if news.room:
            changed = not news.room.looks_like(self.room)
            self.room = news.room
            if news.room is DELETED:
                self._round = None
            if changed:
                self.audience.show_room(news.room)
        for each in news.rounds:
            if isinstance(each, Progress):
                self._show_progress(each)
            else:
                seen = isinstance(self._round, EndedRound) and self._round.row.pk == each.row.pk
                self._round = each
                if not seen:
                    self.audience.show_round(each)
        for observer in list(self._observers):
            observer()
        if self.mark > self._heard_of:
            self._hints.tell(self.room_id, self.mark)
        self._set_alarm()

    def _show_progress(self, progress: Progress) -> None:
        live = self.live
        assert live is not None
        clocks_changed = (live.row.pause, live.row.clocks_set_at) != (
            progress.row.pause,
            progress.row.clocks_set_at,
        )
        live.row = progress.row
        for move in progress.moves:
            live.replay(move)
            self.audience.show_round(live)
        if clocks_changed and not progress.moves:
            self.audience.show_round(live)

    def _set_alarm(self) -> None:
        self._alarm.set(self._next_duty())

    @property
    def _is_behind(self) -> bool:
        return self._clocks_owed or not self.presence_recorded or self._heard_of > self.mark

    def _next_duty(self) -> datetime | None:
        if self._is_behind:
            return clock.now()
        live = self.live
        moves_due = (live.next_due(), self._bots.next_due(live, self.room.bots)) if live else ()
        duties = (self.room.host_lapses_at, *(due[0] for due in moves_due if due))
        return min(filter(None, duties), default=None)
