"""Reading rounds from the database."""

from django.db.models import QuerySet

from rooms.models import Move, Round, Seat, Status
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound
from rooms.prepared import prepared


def live_row(room_id: int) -> Round | None:
    return next(iter(_live_rows(room_id)), None)


def load_live(row: Round) -> LiveRound:
    return LiveRound(row, seats_of(row.pk), moves_after(row.pk, 0))


def load_ended(row: Round) -> EndedRound:
    return EndedRound.of(row, seats_of(row.pk))


@prepared
def seats_of(round_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(round=round_id)


@prepared
def moves_after(round_id: int, seq: int) -> QuerySet[Move]:
    # A last move is committed with the round's result. Should one land after the round was read,
    # it is left for the next reading, which finds the round ended.
    return Move.objects.filter(round=round_id, seq__gt=seq, round__status=Status.LIVE)


@prepared
def _live_rows(room_id: int) -> QuerySet[Round]:
    return Round.objects.filter(room=room_id, status=Status.LIVE)
