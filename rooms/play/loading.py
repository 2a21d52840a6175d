"""Reading rounds from the database."""

from game.registry import GAMES
from rooms.models import Move, Round, Seat, Status
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound, replaying
from rooms.play.snapshots import Snapshots


def live_row(room_id: int) -> Round | None:
    return next(iter(Round.objects.filter(room=room_id, status=Status.LIVE)), None)


def knows_rules_of(row: Round) -> bool:
    return row.game in GAMES and 1 <= row.rules_version <= GAMES[row.game].rules_version


def load_live(row: Round) -> LiveRound:
    """Raises `Unplayable` unless the rules can replay the round and show it to every seat."""
    seats, moves = seats_of(row.pk), moves_after(row.pk, 0)
    with replaying(row):
        if not knows_rules_of(row):
            raise LookupError("This release does not have its rules")
        live = LiveRound(row, seats, moves)
        # With nothing to decide it could never end: the rules say that it has ended already.
        if not live.prompts:
            raise ValueError("It has no prompt")
        snapshots = Snapshots(live, row.started_at)
        for member in live.members:
            snapshots.for_viewer(member, len(live.events))
    return live


def load_ended(row: Round) -> EndedRound:
    return EndedRound.of(row, seats_of(row.pk))


def seats_of(round_id: int) -> list[Seat]:
    return list(Seat.objects.filter(round=round_id))


def moves_after(round_id: int, seq: int) -> list[Move]:
    # A last move is committed with the round's result. Should one land after the round was read,
    # it is left for the next reading, which finds the round ended.
    return list(Move.objects.filter(round=round_id, seq__gt=seq, round__status=Status.LIVE))
