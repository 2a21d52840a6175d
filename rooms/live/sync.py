"""Reading what has happened in a room since a table last looked."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce

from rooms.live.room_state import DELETED, RoomState, after_round_change, read_room
from rooms.models import Move, Room, Round, Status
from rooms.play import loading
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound
from rooms.play.round_change import RoundChange


class Revision(NamedTuple):
    """How far a room has got. Dealing and ending raise the version, so revisions only grow."""

    version: int
    seq: int
    """Of the live round, or 0."""


@dataclass(frozen=True, slots=True)
class NewMoves:
    """More of the live round that the table already has."""

    row: Round
    moves: list[Move]


@dataclass(frozen=True, slots=True)
class Changes:
    room: RoomState | None
    rounds: list[NewMoves | LiveRound | EndedRound]


def read_changes(
    room_id: int, known: RoomState, shown: LiveRound | EndedRound | None, own: RoundChange | None
) -> Changes:
    """`own` is what the caller has just committed, which may be all that has happened."""
    if own and own.room_version == known.version + 1 and own.is_whole:
        return Changes(after_round_change(known, room_id, own), [own.round])
    # The version is read first: a change during this reading then shows as one still to read.
    # The totals are read last, so that they never lag a result.
    if not (room := Room.objects.select_related("plan").filter(pk=room_id).first()):
        return Changes(DELETED, [])
    changed = room.version != known.version
    rounds = [_read_round(row, shown) for row in _rows_since(room, shown, changed)]
    latest = rounds[-1].row if rounds else None
    return Changes(read_room(room, latest, known) if changed else None, rounds)


def read_version(room_id: int) -> int:
    versions = Room.objects.filter(pk=room_id).values_list("version", flat=True)
    return next(iter(versions), DELETED.version)


def read_revisions(room_ids: Collection[int]) -> dict[int, Revision]:
    live_moves = Move.objects.filter(round__room=OuterRef("pk"), round__status=Status.LIVE)
    rooms = Room.objects.filter(pk__in=room_ids).annotate(
        seq=Coalesce(Subquery(live_moves.order_by("-seq").values("seq")[:1]), 0)
    )
    found = {pk: Revision(*revision) for pk, *revision in rooms.values_list("pk", "version", "seq")}
    return dict.fromkeys(room_ids, Revision(DELETED.version, 0)) | found


def _rows_since(
    room: Room, shown: LiveRound | EndedRound | None, room_changed: bool
) -> list[Round]:
    if shown is None:
        return list(Round.objects.filter(room=room.pk).order_by("-number")[:1])
    # An ended round is read again only when the room changes, which can take a last hand away.
    skip_shown = isinstance(shown, EndedRound) and not room_changed
    later = Round.objects.filter(room=room.pk, number__gte=shown.row.number + skip_shown)
    return list(later.order_by("number"))


def _read_round(
    row: Round, shown: LiveRound | EndedRound | None
) -> NewMoves | LiveRound | EndedRound:
    if row.status != Status.LIVE:
        return loading.load_ended(row)
    if shown and shown.row.pk == row.pk:
        return NewMoves(row, loading.moves_after(row.pk, shown.seq))
    live = loading.load_live(row)
    # No moves are read from a round that has just ended, which would look like a new deal.
    if live.seq == 0 and (
        ended := Round.objects.filter(pk=row.pk).exclude(status=Status.LIVE).first()
    ):
        return loading.load_ended(ended)
    return live
