from game.contract import Json
from rooms import clock
from rooms.live.room_state import RoomState
from rooms.live.viewer import REMOVED, Viewer
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound
from rooms.play.snapshots import Snapshots


class Audience:
    """A room's sockets in this process. Each is shown its own view and nobody else's."""

    def __init__(self) -> None:
        self._viewers: set[Viewer] = set()

    @property
    def members(self) -> list[int]:
        """Each as often as they have sockets here."""
        return [viewer.member for viewer in self._viewers if viewer.member is not None]

    @property
    def screens(self) -> int:
        return sum(viewer.member is None for viewer in self._viewers)

    def add(self, viewer: Viewer, room: RoomState, shown: LiveRound | EndedRound | None) -> None:
        self._viewers.add(viewer)
        _show_room(viewer, room)
        if shown:
            _show_round(viewer, Snapshots(shown, clock.now()))

    def discard(self, viewer: Viewer) -> None:
        self._viewers.discard(viewer)

    def show_room(self, room: RoomState) -> None:
        for viewer in self._viewers:
            _show_room(viewer, room)

    def show_round(self, shown: LiveRound | EndedRound) -> None:
        snapshots = Snapshots(shown, clock.now())
        for viewer in self._viewers:
            _show_round(viewer, snapshots)

    def tell(self, message: Json) -> None:
        for viewer in self._viewers:
            viewer.send(message)


def _show_room(viewer: Viewer, room: RoomState) -> None:
    if refusal := room.shuts_out(viewer.credential):
        viewer.refuse(refusal)
        viewer.close(REMOVED)
    else:
        viewer.send(room.message_for(viewer.member))


def _show_round(viewer: Viewer, snapshots: Snapshots) -> None:
    shown = snapshots.shown
    events_sent = viewer.events_sent if viewer.round_number == shown.row.number else 0
    viewer.send(snapshots.for_viewer(viewer.member, events_sent))
    viewer.round_number, viewer.events_sent = shown.row.number, len(shown.events)
