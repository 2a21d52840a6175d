"""Reading rounds from the database."""

from rooms.models import Move, Round, Status
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound


def live_row(room_id: int) -> Round | None:
    return Round.objects.filter(room=room_id, status=Status.LIVE).first()


def load_live(row: Round) -> LiveRound:
    return LiveRound(row, list(row.seats.all()), moves_after(row, 0))


def load_ended(row: Round) -> EndedRound:
    return EndedRound.of(row, row.seats.all())


def moves_after(row: Round, seq: int) -> list[Move]:
    # A last move is committed with the round's result. Should one land after `row` was read,
    # it is left for the next reading, which finds the round ended.
    return list(row.moves.filter(seq__gt=seq, round__status=Status.LIVE))
