"""Storing moves. The unique (round, seq) is the only lock that an ordinary move takes."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Final

from django.db import IntegrityError

from game.refusal import Refusal
from rooms import clock
from rooms.changes import endings
from rooms.changes.locking import changing, short_transaction
from rooms.db.writes import insert_all
from rooms.models import Move, Pause
from rooms.play import loading
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import Draft, LiveRound
from rooms.play.round_change import RoundChange

HELD_UP_AFTER: Final = timedelta(seconds=1)


class Overtaken(Exception):
    """Another move got this `seq` first. Catch up, and think again."""


def too_busy() -> Refusal:
    return Refusal("busy", "The table is busy. Try again.")


def insert_batch(moves: Sequence[Move]) -> list[bool]:
    """Commit many rounds' ordinary moves at once, and say which of them won their `seq`."""
    if not moves:
        return []
    try:
        with short_transaction():
            # In one order, so that two processes' batches cannot deadlock.
            _insert_as_of_now(sorted(moves, key=lambda move: move.round_id))
    except IntegrityError:
        return [_insert(move) for move in moves]
    return [True] * len(moves)


def insert_as_dated(moves: Sequence[Move]) -> None:
    """Inside a transaction: store moves under the dates that they have, or raise `Overtaken`."""
    try:
        insert_all(moves)
    except IntegrityError:
        raise Overtaken from None


def commit_with_consequences(
    room_id: int, draft: Draft, known: LiveRound | None = None
) -> RoundChange | None:
    """Commit a move that also ends, pauses or wakes its round.

    `known` is the round that the draft came from. It saves a replay, and is left as it is.
    """
    with changing(room_id) as room:
        row = loading.live_row(room_id)
        if row is None or row.pk != draft.move.round_id:
            raise Overtaken
        live = known.fork() if known else loading.load_live(row)
        live.update_row(row, clock.now())
        if row.pause != Pause.HOST and not draft.ends_round:
            row.set_pause(Pause.IDLE if live.goes_idle_with(draft) else "", clock.now())
        ended = append(live, draft)
    return RoundChange(room.version, ended) if ended else None


def append(live: LiveRound, draft: Draft) -> EndedRound | None:
    """Inside `changing`: store a move, and with a round's last move its points."""
    insert_as_dated([draft.move])
    live.advance(draft.move, draft.step)
    return endings.finish(live, draft.move.at) if draft.ends_round else None


def _insert(move: Move) -> bool:
    try:
        with short_transaction():
            _insert_as_of_now([move])
    except IntegrityError:
        return False
    return True


def _insert_as_of_now(moves: Sequence[Move]) -> None:
    """A move starts the next seat's clock, which must not run while the database holds it up."""
    _redate_held_up(moves)
    insert_all(moves)
    # The insert itself may have waited for a lock.
    for move in _redate_held_up(moves):
        Move.objects.filter(round=move.round_id, seq=move.seq).update(at=move.at)


def _redate_held_up(moves: Sequence[Move]) -> list[Move]:
    now = clock.now()
    held_up = [move for move in moves if now - move.at > HELD_UP_AFTER]
    for move in held_up:
        move.at = now
    return held_up
