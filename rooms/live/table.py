"""A room as one process sees it. Nothing here changes, or is sent, before it is committed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Concatenate, Final, ParamSpec

from django.db import Error

from game.contract import Json
from rooms.changes import dealing, moves, pausing
from rooms.live.audience import Audience
from rooms.live.database import Database
from rooms.live.outgoing import Relayed
from rooms.live.pubsub import PubSub
from rooms.live.room_state import DELETED, RoomState
from rooms.live.sync import NewMoves, Revision, read_changes
from rooms.live.watchdog import STALL_SECONDS, Watchdog
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import Draft, LiveRound, Unplayable
from rooms.play.round_change import RoundChange

logger = logging.getLogger(__name__)

P = ParamSpec("P")

MOST_ATTEMPTS: Final = 5


class Table:
    """The room's state and its latest round, which it commits changes to and then shows."""

    def __init__(self, room_id: int, database: Database, pubsub: PubSub, clock: Watchdog) -> None:
        self.room_id = room_id
        self.room = RoomState()
        self.round: LiveRound | EndedRound | None = None
        self.audience = Audience(clock.now)
        self.on_update: Callable[[], None] = lambda: None
        """Called after anything that can change what falls due next."""

        self._database = database
        self._pubsub = pubsub
        self._clock = clock
        self._observers: set[Callable[[], None]] = set()
        self._heard_of = Revision(-1, 0)
        self._stalled = False
        self._lock = asyncio.Lock()

    @property
    def live(self) -> LiveRound | None:
        return self.round if isinstance(self.round, LiveRound) else None

    @property
    def revision(self) -> Revision:
        return Revision(self.room.version, self.live.seq if self.live else 0)

    @property
    def is_behind(self) -> bool:
        return self._heard_of > self.revision

    @property
    def is_stalled(self) -> bool:
        """Whether players have lost time, and are still waiting for fresh clocks."""
        return self._stalled

    @asynccontextmanager
    async def locked(self) -> AsyncIterator[None]:
        """One change at a time. Nobody can move meanwhile, so a slow or failed one is a stall."""
        async with self._lock:
            began = self._clock.uptime()
            try:
                yield
            except Error:
                self.stall()
                raise
            finally:
                if self._clock.uptime() - began > STALL_SECONDS:
                    self.stall()

    @asynccontextmanager
    async def observed(self, observer: Callable[[], None]) -> AsyncIterator[None]:
        """Bring `room` and `live` up to date, then call `observer` whenever the room changes."""
        async with self.locked():
            await self.catch_up()
        self._observers.add(observer)
        try:
            yield
        finally:
            self._observers.discard(observer)

    async def answer(self, member: int, prompt_id: str, answer: Json) -> None:
        def draft(live: LiveRound | None) -> Draft:
            if live is None:
                raise pausing.no_live_round()
            return live.draft_answer(member, prompt_id, answer, self._clock.now())

        await self.move(draft)

    async def move(self, draft: Callable[[LiveRound | None], Draft | None]) -> None:
        """Commit and show a move. It is drafted again if another process moves first."""

        async def attempt() -> None:
            if (drafted := draft(live := self.live)) and live:
                await self._commit(live, drafted)

        async with self.locked():
            await self._until_not_overtaken(attempt)

    async def change(
        self, change: Callable[Concatenate[int, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Run a function from `rooms.changes` on this room, and show what it did."""
        async with self.locked():
            await self._until_not_overtaken(
                lambda: self._database.write(change, self.room_id, *args, **kwargs)
            )
            await self._show_committed()

    async def deal(self, host: int) -> None:
        async with self.locked():
            dealt = await self._database.write(dealing.start_round, self.room_id, host)
            await self._show_committed(dealt)

    def relay(self, message: Relayed) -> None:
        self.audience.broadcast(message)
        self._pubsub.relay(self.room_id, message)

    def hear_of(self, revision: Revision) -> None:
        """Learn how far the room has got in other processes."""
        self._heard_of = max(self._heard_of, revision)
        if self.is_behind:
            self.on_update()

    def stall(self) -> None:
        if self.live and not self.live.row.pause:
            self._stalled = True
            self.on_update()

    def shift_clocks(self, by: timedelta) -> None:
        if self.live:
            self.live.shift_clocks(by)

    async def restart_clocks(self) -> None:
        """End a stall, for every process."""
        # Not under the lock, where waiting behind other tables' restarts would be a new stall.
        await self._database.write_in_background(pausing.restart_clocks, self.room_id)
        async with self.locked():
            self._stalled = False
            await self.catch_up()

    async def catch_up(self, own: RoundChange | None = None) -> None:
        """Under the lock: read and show what has been committed since the table last looked."""
        try:
            await self._read_and_show(own)
        except Unplayable as unplayable:
            await self._database.write(pausing.set_aside_if_unplayable, unplayable)
            await self._read_and_show(None)
        for observer in list(self._observers):
            observer()
        self._announce()

    def _announce(self) -> None:
        if (revision := self.revision) > self._heard_of:
            self._pubsub.notify(self.room_id, revision)
        self.on_update()

    async def _until_not_overtaken(self, attempt: Callable[[], Awaitable[None]]) -> None:
        for _ in range(MOST_ATTEMPTS):
            try:
                return await attempt()
            except moves.Overtaken:
                await self.catch_up()
        raise moves.too_busy()

    async def _commit(self, live: LiveRound, draft: Draft) -> None:
        if room_change := await self._database.commit_move(live, draft):
            await self._show_committed(room_change)
        else:
            live.advance(draft.move, draft.step, self._clock.now())
            self.audience.show_round(live)
            self._announce()

    async def _show_committed(self, own: RoundChange | None = None) -> None:
        try:
            await self.catch_up(own)
        except Error:
            # Not the sender's failure: the change is stored, and the next beat will show it.
            logger.exception("Room %s could not be read", self.room_id)
            self.stall()

    async def _read_and_show(self, own: RoundChange | None) -> None:
        changes = await self._database.read(read_changes, self.room_id, self.room, self.round, own)
        is_first_reading = self.room.version < 0
        if changes.room:
            self.room = changes.room
            if changes.room is DELETED:
                self.round = None
            self.audience.show_room(changes.room)
        for each in changes.rounds:
            if isinstance(each, NewMoves):
                self._show_new_moves(each)
            else:
                self._show_round(each, is_first_reading)

    def _show_round(self, shown: LiveRound | EndedRound, is_first_reading: bool) -> None:
        seen = isinstance(self.round, EndedRound) and self.round.row.pk == shown.row.pk
        if isinstance(shown, LiveRound):
            set_clocks = shown.cap_clocks if is_first_reading else shown.restart_clocks
            set_clocks(self._clock.now())
        self.round = shown
        if not seen:
            self.audience.show_round(shown)

    def _show_new_moves(self, new: NewMoves) -> None:
        live = self.live
        assert live is not None
        clocks_changed = live.update_row(new.row, self._clock.now())
        for move in new.moves:
            live.replay(move, self._clock.now())
            self.audience.show_round(live)
        if clocks_changed and not new.moves:
            self.audience.show_round(live)
