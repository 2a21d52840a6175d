"""Freezing a round. These run inside `changing`, with the round's last move."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from django.db import connection
from django.db.models import Max

from game.challenges import counted
from game.contract import LEAVE, STAND_IN, Json, Score
from rooms import clock
from rooms.evenings import lifecycle, nights
from rooms.models import Call, Cause, LedgerEntry, Member, Move, Replay, Round, Status
from rooms.play import guesses, loading, votes
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound, Unplayable
from rooms.play.round_message import Ending
from rooms.play.snapshots import blank_view, own_view, watchers_view
from rooms.play.wire import encode

logger = logging.getLogger(__name__)


def finish(live: LiveRound, now: datetime, last_move: Move | None = None) -> EndedRound:
    scores = live.game.points(live.state)
    assert scores is not None, "the round is not over"
    challenges = live.game.challenges(live.events)
    counts = [
        Counter({**score.statistics, "points": score.points, "rounds": 1, "wins": int(score.won)})
        for score in scores
    ]
    for challenge in challenges:
        for seat, statistic in counted(challenge):
            counts[seat][statistic] += 1
    results = LedgerEntry.objects.bulk_create(
        [
            LedgerEntry.for_round(live.row, member_id=member, at=now, **LedgerEntry.fields_for(own))
            for member, own, score in zip(live.members, counts, scores, strict=True)
            if score.played
        ]
    )
    Call.objects.bulk_create(
        [
            Call(
                round_id=live.row.pk,
                caller_id=live.members[each.caller],
                accused_id=live.members[each.accused],
                right=each.right,
                pile=each.pile,
            )
            for each in challenges
        ]
    )
    guesses.settle(live.row.pk, live.game.verdicts(live.events))
    if live.row.night_id:
        nights.finish_deal(live.row, live.game.carry(live.state))
    ended = _freeze(live, Status.FINISHED, scores, now, _cut_short_by(live, last_move))
    changed_room = lifecycle.after_finish(live.row, now) or ended.changed_room
    return replace(ended, results=results, changed_room=changed_room)


def close(live: LiveRound, now: datetime, cancelled_by: int | None = None) -> None:
    """End a round without points: one that a host cancels, or else one that was abandoned."""
    live.seq += 1
    _store_closing_move(live.row, live.seq, now)
    guesses.settle(live.row.pk, {})
    ending = Ending(cause="cancelled" if cancelled_by else "abandoned", member=cancelled_by)
    _freeze(live, Status.CLOSED, [Score() for _ in live.members], now, ending)
    lifecycle.after_close(live.row)


def load_or_set_aside(row: Round) -> LiveRound | None:
    try:
        return loading.load_live(row)
    except Unplayable as unplayable:
        set_aside(unplayable)
        return None


def set_aside(unplayable: Unplayable) -> None:
    """Close a round without points and without its rules. Its deck and moves stay as they are."""
    row, now = unplayable.row, clock.now()
    seq = row.moves.aggregate(last=Max("seq", default=0))["last"] + 1
    _store_closing_move(row, seq, now)
    guesses.settle(row.pk, {})
    seats = loading.seats_of(row.pk)
    row.status, row.pause, row.ended_at = Status.CLOSED, "", now
    row.record = blank_view(row, seats) | {
        "seq": seq,
        "closed": True,
        "set_aside": True,
        "points": [0 for _ in seats],
        "scores": [{"parts": {}, "won": False} for _ in seats],
    }
    row.save(update_fields=["status", "pause", "ended_at", "record"])
    lifecycle.after_close(row)
    logger.error(
        "%s (%s), so it is closed without points. The admin's front page lists it.",
        str(unplayable),
        type(unplayable.__cause__).__name__,
    )


def _store_closing_move(row: Round, seq: int, now: datetime) -> None:
    # Taking the next `seq` shuts out any move that is still on its way.
    row.moves.create(seq=seq, action={"action": "close"}, cause=Cause.ROOM, at=now)


def _cut_short_by(live: LiveRound, move: Move | None) -> Ending | None:
    if move is None or move.seat is None or move.action != LEAVE:
        return None
    member = live.members[move.seat]
    return Ending(cause="removed" if move.cause == Cause.HOST else "left", member=member)


def _freeze(
    live: LiveRound, status: Status, scores: Sequence[Score], now: datetime, ending: Ending | None
) -> EndedRound:
    public = watchers_view(live)
    row = live.row
    Replay.objects.create(round_id=row.pk, frames=_frames(live))
    row.status, row.pause, row.ended_at = status, "", now
    row.record = public | {
        "closed": status == Status.CLOSED,
        "events": live.events,
        "points": [score.points for score in scores],
        "scores": [_entry(score) for score in scores],
    }
    if ending:
        row.record["ending"] = row.ending = ending
    if any(score.statistics for score in scores):
        row.record["statistics"] = [score.statistics for score in scores]
    row.save(update_fields=["status", "pause", "ended_at", "record", "ending"])
    lies = _lies_by_seat(live) if status == Status.FINISHED else None
    last_views = {}
    for seat, member in enumerate(live.members):
        last_views[member] = own_view(live, seat)
        if lies is not None and scores[seat].played:
            last_views[member]["lies"] = lies[seat]
    _store_last_views(row, last_views)
    _store_memories(live)
    if voted := live.game.voted(live.state):
        votes.keep(row, voted)
    return EndedRound(row, row.record, last_views, changed_room=bool(voted or row.night_id))


def _store_last_views(row: Round, by_member: Mapping[int, Json]) -> None:
    """By hand, because `bulk_update` would take a sixth of the whole ending's time."""
    with connection.cursor() as cursor:
        for member, view in by_member.items():
            cursor.execute(
                "UPDATE rooms_seat SET last_view = %s WHERE round_id = %s AND member_id = %s",
                (encode(view).decode(), row.pk, member),
            )


def _store_memories(live: LiveRound) -> None:
    changed = {
        member: memory
        for seat, member in enumerate(live.members)
        if (memory := live.game.memory(live.state, seat)) != live.deal.memories[seat]
    }
    for member in Member.objects.in_bulk(changed).values():
        if not member.erased:
            member.memories[live.row.game] = changed[member.pk]
            member.save(update_fields=["memories"])


def _lies_by_seat(live: LiveRound) -> Counter[int] | None:
    """A lie that the clock or a stand-in told is not the player's own."""
    if (lies := live.game.uncalled_lies(live.history, live.events)) is None:
        return None
    return Counter(it["seat"] for it in lies if not (it.get("timed_out") or it.get(STAND_IN)))


def _entry(score: Score) -> Json:
    return {"parts": score.parts, "won": score.won} | ({} if score.played else {"played": False})


def _frames(live: LiveRound) -> list[Json]:
    """The watcher's view at the deal, then what each move that told the table anything changed."""
    moments = [(each.state, each.events_before) for each in live.history]
    (dealt, told), *later = [*moments, (live.state, len(live.events))]
    frames = [watchers_view(live, dealt) | {"seq": 0, "log_length": told}]
    shown = live.game.view(dealt, None)
    for seq, (state, log_length) in enumerate(later, start=1):
        if log_length > told:
            view = live.game.view(state, None)
            frame = _differences(view, shown) | {"seq": seq, "log_length": log_length}
            if "seats" in frame:
                seats = zip(live.members, view["seats"], strict=True)
                frame["seats"] = [{"member": member, **seat} for member, seat in seats]
            frames.append(frame)
            shown, told = view, log_length
    return frames


def _differences(view: Json, base: Json) -> Json:
    return {key: value for key, value in view.items() if value != base.get(key)}
