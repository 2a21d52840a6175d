"""A room as one process sees it. Nothing here changes, or is sent, before it is committed."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime, timedelta
from typing import Concatenate, Final, ParamSpec

from django.conf import settings
from django.db import Error

from game.contract import Json
from game.refusal import Refusal
from rooms.live.audience import Audience
from rooms.live.database import Database
from rooms.live.lock import TableLock
from rooms.live.outgoing import Crowd, Relayed
from rooms.live.pubsub import PubSub
from rooms.live.room_state import DELETED, RoomState
from rooms.live.sync import NewMoves, Revision, read_changes
from rooms.live.viewer import Viewer
from rooms.live.watchdog import Watchdog
from rooms.play import dealing, guesses, moves, pausing, resending
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import Draft, LiveRound, Unplayable
from rooms.play.round_change import RoundChange

logger = logging.getLogger(__name__)

P = ParamSpec("P")

MOST_ATTEMPTS: Final = 5
SMALLEST_CROWD: Final = 2
"""The count of a single guess would be that guess."""


class Table:
    """The room's state and its latest round, which it commits changes to and then shows."""

    def __init__(self, room_id: int, database: Database, pubsub: PubSub, clock: Watchdog) -> None:
        self.room_id = room_id
        self.room = RoomState()
        self.round: LiveRound | EndedRound | None = None
        self.audience = Audience()
        self.lock = TableLock(self.stall)
        self.on_update: Callable[[], None] = lambda: None
        """Called after anything that can change what falls due next."""

        self._database = database
        self._pubsub = pubsub
        self._clock = clock
        self._observers: set[Callable[[], None]] = set()
        self._heard_of = Revision(-1, 0)
        self._stalled = False
        self._may_have_guesses = True
        """Since the last call. Asking the database at every call costs a tenth of a busy server."""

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
    async def observed(self, observer: Callable[[], None]) -> AsyncIterator[None]:
        """Bring `room` and `live` up to date, then call `observer` whenever the room changes."""
        async with self.lock:
            await self.catch_up()
        self._observers.add(observer)
        try:
            yield
        finally:
            self._observers.discard(observer)

    def observe(self, observer: Callable[[], None]) -> None:
        """As `observed`, for as long as the table lasts."""
        self._observers.add(observer)

    async def move(self, draft: Callable[[LiveRound, datetime], Draft | None]) -> None:
        """Draft a move, commit it and show it. It is drafted again if another process moved."""
        async with self.lock:
            for _ in range(MOST_ATTEMPTS):
                # The clock is read first, because reading it is what finds a stall.
                now, live = self._clock.now(), self.live
                if live is None:
                    raise pausing.no_live_round()
                if (drafted := draft(live, now)) is None:
                    return None
                try:
                    room_change = await self._database.commit_move(live, drafted)
                except moves.Overtaken:
                    await self.catch_up()
                    continue
                called = live.called_by(drafted)
                if room_change:
                    await self._show_committed(room_change)
                else:
                    now = self._clock.now()
                    live.advance(drafted.move, drafted.step, now)
                    self.audience.show_round(live, now)
                    self._announce()
                return await self._show_crowd(live, called) if called else None
        raise moves.too_busy()

    async def answer(self, member: int, prompt: str, answer: Json, since: int | None) -> None:
        """Make a member's move. One that is resent, and had landed the first time, is no error."""
        try:
            await self.move(lambda live, now: live.draft_answer(member, prompt, answer, now))
        except Refusal:
            if since is None or not await self._database.read(
                resending.had_landed, self.room_id, member, prompt, since
            ):
                raise

    async def change(
        self, change: Callable[Concatenate[int, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Run a function that changes this room, and show what it did."""
        async with self.lock:
            for _ in range(MOST_ATTEMPTS):
                with suppress(moves.Overtaken):  # Leaving is a move, and can lose to another.
                    await self._database.write(change, self.room_id, *args, **kwargs)
                    return await self._show_committed()
        raise moves.too_busy()

    async def deal(self, host: int) -> None:
        async with self.lock:
            dealt = await self._database.write(dealing.start_round, self.room_id, host)
            await self._show_committed(dealt)

    async def guess(self, member: int, event: int, lie: bool) -> None:
        """Outside the lock and shown to nobody, so that no move waits for a guess."""
        for _ in range(MOST_ATTEMPTS):
            if (live := self.live) is None:
                raise pausing.no_live_round()
            guess = live.draft_guess(member, event, lie)
            self._may_have_guesses = True
            if await self._database.write_in_background(guesses.store, guess, live.seq):
                return
            async with self.lock:
                await self.catch_up()
        raise moves.too_busy()

    def add_viewer(self, viewer: Viewer) -> None:
        """Under the lock: start showing the room and its round to a socket."""
        self.audience.add(viewer, self.round, self._clock.now())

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
        async with self.lock:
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

    async def _show_crowd(self, live: LiveRound, event: int) -> None:
        """Once, when no guess can change any more: two counts would show a guess between them."""
        if not self._may_have_guesses:
            return
        # With Redis, another process may take a guess at any time.
        self._may_have_guesses = bool(settings.REDIS_URL)
        with suppress(Error):  # The showdown does without it.
            made = await self._database.read(guesses.made_at, live.row.pk, event)
            if len(made) >= SMALLEST_CROWD:
                self.relay(Crowd(live.row.number, event, guesses=len(made), lie=sum(made)))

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
        if changes.room and self.round:
            self.audience.follow_cards(self.round, self._clock.now())

    def _show_round(self, shown: LiveRound | EndedRound, is_first_reading: bool) -> None:
        seen = isinstance(self.round, EndedRound) and self.round.row.pk == shown.row.pk
        # Set before the clock is read, so that a step found by any reading shifts this round.
        self.round = shown
        if isinstance(shown, LiveRound):
            shown.set_clock_factors(self.room.clock_factors)
            if is_first_reading:
                # The date is read last, because any later reading could outdate it.
                shown.cap_clocks(self._clock.steady_for, self._clock.now())
            else:
                shown.restart_clocks(self._clock.now())
        if not seen:
            self.audience.show_round(shown, self._clock.now())

    def _show_new_moves(self, new: NewMoves) -> None:
        live = self.live
        assert live is not None
        clocks_changed = live.update_row(new.row, self._clock.now())
        # The room is read after the round, so it can be first with news of a shortened clock.
        if live.set_clock_factors(self.room.clock_factors):
            live.restart_clocks(self._clock.now())
            clocks_changed = True
        for move in new.moves:
            live.replay(move, self._clock.now())
            self.audience.show_round(live, self._clock.now())
        if clocks_changed and not new.moves:
            self.audience.show_round(live, self._clock.now())
