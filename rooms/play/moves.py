"""Storing moves. The unique (round, seq) is the only lock that most moves take."""

from collections.abc import Sequence
from contextlib import ExitStack
from copy import copy
from datetime import timedelta
from typing import Final, NamedTuple

from django.db import IntegrityError, InterfaceError, OperationalError, connection

from game.refusal import Refusal
from rooms import clock
from rooms.models import Move, Pause, Round
from rooms.play import endings, loading
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import Draft, LiveRound
from rooms.play.round_change import RoundChange
from rooms.play.wire import encode
from rooms.transactions import changing, short_transaction

HELD_UP_AFTER: Final = timedelta(seconds=1)
_MOVES_A_STATEMENT: Final = 150  # An old SQLite takes 999 values.


class Overtaken(Exception):
    """Another move got this `seq` first. Catch up, and think again."""


def too_busy() -> Refusal:
    return Refusal("busy", "The table is busy. Try again.")


class Pending(NamedTuple):
    """A draft, and the round that it came from. Committing leaves that round as it is."""

    live: LiveRound
    draft: Draft

    @property
    def changes_room(self) -> bool:
        """Whether the move also ends, pauses or wakes its round."""
        live, draft = self
        return draft.ends_round or bool(live.row.pause) or live.goes_idle_with(draft)


def commit(batch: Sequence[Pending]) -> Sequence[RoundChange | Exception | None]:
    """Commit many rounds' moves in one transaction, each with all that follows from it.

    Gives for each what it changed in its room, or None, or the exception that stopped it.
    """
    try:
        return _commit_together(batch)
    except (OperationalError, InterfaceError):
        raise
    except Exception as failure:
        if len(batch) > 1:
            return [commit([each])[0] for each in batch]
        return [Overtaken() if isinstance(failure, IntegrityError) else failure]


def append(live: LiveRound, draft: Draft) -> EndedRound | None:
    """Inside `changing`: store a move, and with a round's last move its points."""
    try:
        Move.objects.bulk_create([draft.move])
    except IntegrityError:
        raise Overtaken from None
    return _advance(live, draft)


def _commit_together(batch: Sequence[Pending]) -> list[RoundChange | None]:
    # Rooms are locked before moves, and each kind in one order, so that batches cannot deadlock.
    changing_rooms = {each.live.row.room_id: each for each in batch if each.changes_room}
    with ExitStack() as locks:
        rooms = {pk: locks.enter_context(changing(pk)) for pk in sorted(changing_rooms)}
        if not rooms:  # Otherwise the first room's transaction holds the whole batch.
            locks.enter_context(short_transaction())
        _insert_as_of_now([each.draft.move for each in batch])
        rounds = {pk: _follow_up(each) for pk, each in changing_rooms.items()}
    changes = {pk: RoundChange(room.version, rounds[pk]) for pk, room in rooms.items()}
    return [changes.get(each.live.row.room_id) for each in batch]


def _follow_up(pending: Pending) -> LiveRound | EndedRound:
    """Inside `changing`, once the move is stored: score, pause or wake its round."""
    live, draft, now = pending.live.fork(), pending.draft, clock.now()
    # A last move has won its `seq`, so the round is still live, and how it was paused is past.
    row = copy(live.row) if draft.ends_round else _row_of(live.row.room_id, draft)
    live.update_row(row, now)
    if not row.is_held and not draft.ends_round:
        row.set_pause(Pause.IDLE if live.goes_idle_with(draft) else "", now)
    return _advance(live, draft) or live


def _advance(live: LiveRound, draft: Draft) -> EndedRound | None:
    live.advance(draft.move, draft.step)
    return endings.finish(live, draft.move.at, draft.move) if draft.ends_round else None


def _row_of(room_id: int, draft: Draft) -> Round:
    row = loading.live_row(room_id)
    if row is None or row.pk != draft.move.round_id:
        raise Overtaken
    return row


def _insert_as_of_now(moves: Sequence[Move]) -> None:
    """A move starts the next seat's clock, which must not run while the database holds it up."""
    _redate_held_up(moves)
    _insert(sorted(moves, key=lambda move: move.round_id))
    # The insert itself may have waited for a lock.
    for move in _redate_held_up(moves):
        Move.objects.filter(round=move.round_id, seq=move.seq).update(at=move.at)


def _insert(moves: Sequence[Move]) -> None:
    """The one statement of an ordinary move, which `bulk_create` takes three times as long for."""
    dated = connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        # Not `executemany`: PostgreSQL never times out a client that froze inside its pipeline.
        for start in range(0, len(moves), _MOVES_A_STATEMENT):
            rows = [
                (it.round_id, it.seq, it.seat, encode(it.action).decode(), it.cause, dated(it.at))
                for it in moves[start : start + _MOVES_A_STATEMENT]
            ]
            cursor.execute(
                'INSERT INTO rooms_move (round_id, seq, seat, "action", cause, "at") VALUES '
                + ", ".join(["(%s, %s, %s, %s, %s, %s)"] * len(rows)),
                [value for row in rows for value in row],
            )


def _redate_held_up(moves: Sequence[Move]) -> list[Move]:
    now = clock.now()
    held_up = [move for move in moves if now - move.at > HELD_UP_AFTER]
    for move in held_up:
        move.at = now
    return held_up
