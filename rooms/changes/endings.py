"""Freezing a round. Both functions run inside `changing`, with the round's last move."""

from collections.abc import Sequence
from datetime import datetime

from game.contract import Score
from rooms.models import Cause, LedgerEntry, Status
from rooms.play.live_round import LiveRound
from rooms.play.snapshots import table_view


def finish(live: LiveRound, now: datetime) -> None:
    scores = live.game.points(live.state)
    assert scores is not None, "the round is not over"
    LedgerEntry.objects.bulk_create(
        LedgerEntry(
            round=live.row, member_id=member, points=score.points, parts=score.parts, won=score.won
        )
        for member, score in zip(live.members, scores, strict=True)
    )
    _freeze(live, Status.FINISHED, scores, now)


def close(live: LiveRound, now: datetime) -> None:
    # Taking the next `seq` shuts out any move that is still on its way.
    live.seq += 1
    live.row.moves.create(seq=live.seq, action={"action": "close"}, cause=Cause.ROOM, at=now)
    _freeze(live, Status.CLOSED, [Score() for _ in live.members], now)


def _freeze(live: LiveRound, status: Status, scores: Sequence[Score], now: datetime) -> None:
    public = table_view(live, None)
    row = live.row
    row.status, row.pause, row.ended_at = status, "", now
    row.record = public | {
        "closed": status == Status.CLOSED,
        "events": live.events,
        "points": [score.points for score in scores],
        "scores": [{"parts": score.parts, "won": score.won} for score in scores],
    }
    row.save(update_fields=["status", "pause", "ended_at", "record"])
    for seat in row.seats.all():
        own = table_view(live, seat.position)
        seat.last_view = {key: value for key, value in own.items() if value != public.get(key)}
        seat.save(update_fields=["last_view"])
