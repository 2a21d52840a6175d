"""Freezing a round. Both functions run inside `changing`, with the round's last move."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from game.contract import Json, Score
from rooms.changes.inserting import insert_all
from rooms.models import Call, Cause, LedgerEntry, Replay, Seat, Status
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound
from rooms.play.snapshots import table_view


def finish(live: LiveRound, now: datetime) -> EndedRound:
    scores = live.game.points(live.state)
    assert scores is not None, "the round is not over"
    challenges = live.game.challenges(live.events)
    right_calls = Counter(each.caller for each in challenges if each.right)
    caught = Counter(each.accused for each in challenges if each.right)
    insert_all(
        [
            LedgerEntry.for_round(
                live.row,
                member_id=live.members[seat],
                at=now,
                points=score.points,
                rounds=1,
                wins=int(score.won),
                right_calls=right_calls[seat],
                caught=caught[seat],
            )
            for seat, score in enumerate(scores)
        ]
    )
    insert_all(
        [
            Call(
                round=live.row,
                caller_id=live.members[each.caller],
                accused_id=live.members[each.accused],
                right=each.right,
                pile=each.pile,
            )
            for each in challenges
        ]
    )
    return _freeze(live, Status.FINISHED, scores, now)


def close(live: LiveRound, now: datetime) -> None:
    # Taking the next `seq` shuts out any move that is still on its way.
    live.seq += 1
    live.row.moves.create(seq=live.seq, action={"action": "close"}, cause=Cause.ROOM, at=now)
    _freeze(live, Status.CLOSED, [Score() for _ in live.members], now)


def _freeze(live: LiveRound, status: Status, scores: Sequence[Score], now: datetime) -> EndedRound:
    public = table_view(live, None)
    row = live.row
    seats = list(row.seats.select_related("member"))
    Replay.objects.create(round=row, frames=_frames(live))
    row.status, row.pause, row.ended_at = status, "", now
    row.record = public | {
        "closed": status == Status.CLOSED,
        "events": live.events,
        "points": [score.points for score in scores],
        "scores": [{"parts": score.parts, "won": score.won} for score in scores],
    }
    row.save(update_fields=["status", "pause", "ended_at", "record"])
    for seat in seats:
        seat.last_view = _differences(table_view(live, seat.position), public)
        if (
            memory := live.game.memory(live.state, seat.position)
        ) != seat.memory and not seat.member.erased:
            seat.member.memories[row.game] = memory
            seat.member.save(update_fields=["memories"])
    # As one upsert, which Django builds several times faster than `bulk_update`.
    Seat.objects.bulk_create(
        seats, update_conflicts=True, unique_fields=["id"], update_fields=["last_view"]
    )
    return EndedRound.of(row, seats)


def _frames(live: LiveRound) -> list[Json]:
    """The watcher's view at the deal, then what each move that told the table anything changed."""
    moments = [(each.state, each.events_before) for each in live.history]
    frames: list[Json] = []
    shown: Json = {}
    for seq, (state, log_length) in enumerate([*moments, (live.state, len(live.events))]):
        if log_length > shown.get("log_length", -1):
            view = table_view(live, None, state) | {"seq": seq, "log_length": log_length}
            frames.append(_differences(view, shown) if shown else view)
            shown = view
    return frames


def _differences(view: Json, base: Json) -> Json:
    return {key: value for key, value in view.items() if value != base.get(key)}
