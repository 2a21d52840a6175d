import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Final

from rooms.live.outgoing import ChatLine, Relayed, Said
from rooms.live.room_state import RoomState
from rooms.live.topic import Topic
from rooms.live.viewer import REMOVED, Viewer
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound
from rooms.play.snapshots import Snapshots
from rooms.play.wire import encode

ROOM_BYTES_A_SECOND: Final = 5_000_000
ROOM_BURST_SECONDS: Final = 0.2


class Audience:
    """A room's sockets in this process. Each is shown its own view and nobody else's.

    A `room` message grows with the room and goes to all of it, so a crowd's arrival would cost the
    cube of its size. Past a rate that no small room reaches, each socket waits its turn, and is
    then sent the latest.
    """

    def __init__(self) -> None:
        self._viewers: set[Viewer] = set()
        self._sockets: Counter[int | None] = Counter()
        self._room = RoomState()
        self._topic = Topic()
        self._outdated: dict[Viewer, None] = {}
        """Those waiting for the room, the longest first."""

        self._paid_until = 0.0
        self._resuming: asyncio.Handle | None = None

    def __iter__(self) -> Iterator[Viewer]:
        return iter(self._viewers)

    def __contains__(self, viewer: Viewer) -> bool:
        return viewer in self._viewers

    @property
    def members(self) -> list[int]:
        """Each as often as they have sockets here."""
        return [member for member in self._sockets.elements() if member is not None]

    @property
    def screens(self) -> int:
        return self._sockets[None]

    def has(self, member: int) -> bool:
        return self._sockets[member] > 0

    def add(self, viewer: Viewer, shown: LiveRound | EndedRound | None, now: datetime) -> None:
        self._viewers.add(viewer)
        self._sockets[viewer.member] += 1
        if self._may_stay(viewer):
            viewer.send_encoded(self._room.encoded_for(viewer))
        if shown:
            self._show_round([viewer], Snapshots(shown, now))
            for line in self._topic.lines:
                viewer.send(line)

    def discard(self, viewer: Viewer) -> None:
        if viewer in self._viewers:
            self._viewers.remove(viewer)
            self._outdated.pop(viewer, None)
            self._sockets[viewer.member] -= 1

    def show_room(self, room: RoomState) -> None:
        changed, self._room = not room.looks_like(self._room), room
        if not changed:
            return
        self._outdated |= dict.fromkeys(filter(self._may_stay, self._viewers))
        if self._resuming is None:
            self._update_as_rate_allows()

    def update(self, viewer: Viewer) -> int:
        """Send the room now if this viewer is waiting for it, and say how many bytes that took."""
        if viewer not in self._outdated:
            return 0
        del self._outdated[viewer]
        viewer.send_encoded(frame := self._room.encoded_for(viewer))
        return len(frame)

    def show_round(self, shown: LiveRound | EndedRound, now: datetime) -> None:
        self._topic.follow(shown)
        # A deal names members, and a result comes after the totals that it changed.
        if self._outdated and (isinstance(shown, EndedRound) or shown.seq == 0):
            for viewer in list(self._outdated):
                self.update(viewer)
        self._show_round(self._viewers, Snapshots(shown, now))

    def follow_cards(self, shown: LiveRound | EndedRound, now: datetime) -> None:
        """Show the round again to each socket that has gained or lost its member's cards."""
        if moved := [it for it in self._viewers if it.hand_shown != self._room.hand_for(it)]:
            self._show_round(moved, Snapshots(shown, now))

    def broadcast(self, message: Relayed) -> None:
        if isinstance(message, Said):
            self._topic.hear(message)
        frame = encode(message)
        # A big screen with no credential cannot be removed, so a locked room does not talk to it.
        is_private = isinstance(message, ChatLine) and self._room.row.locked
        for viewer in self._viewers:
            if viewer.credential or not is_private:
                viewer.send_encoded(frame)

    def _update_as_rate_allows(self) -> None:
        loop, self._resuming = asyncio.get_running_loop(), None
        now = loop.time()
        self._paid_until = max(self._paid_until, now - ROOM_BURST_SECONDS)
        while self._outdated and self._paid_until <= now:
            self._paid_until += self.update(next(iter(self._outdated))) / ROOM_BYTES_A_SECOND
        if self._outdated:
            self._resuming = loop.call_at(self._paid_until, self._update_as_rate_allows)

    def _may_stay(self, viewer: Viewer) -> bool:
        if refusal := self._room.shuts_out(viewer.credential):
            viewer.refuse(refusal)
            viewer.close(REMOVED)
        return refusal is None

    def _show_round(self, viewers: Iterable[Viewer], snapshots: Snapshots) -> None:
        number, events = snapshots.shown.row.number, len(snapshots.shown.events)
        for viewer in viewers:
            events_sent = viewer.events_sent if viewer.round_number == number else 0
            viewer.hand_shown = self._room.hand_for(viewer)
            viewer.send_encoded(snapshots.encoded_for(viewer.hand_shown, events_sent))
            viewer.round_number, viewer.events_sent = number, events
