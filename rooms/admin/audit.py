"""An ended round with its cards face up. The only part of the admin that shows a secret."""

from typing import Any

from game.contract import Json
from rooms.admin.base import name_of
from rooms.admin.timeline import sentence
from rooms.models import Move, Round, Status
from rooms.play.live_round import LiveRound
from rooms.play.loading import knows_rules_of


def hidden_story(row: Round) -> dict[str, Any]:
    assert row.status != Status.LIVE, "a live round's cards are shown to nobody"
    seats = list(row.seats.all())
    names = [name_of(seat.member) for seat in seats]
    moves = list(row.moves.all())
    steps = [_stored(move, names) for move in moves]
    story = {"deck": _plain(row.deck), "steps": steps}
    # Where the rules cannot retell it, only what was stored is shown.
    if not moves or row.was_set_aside or not knows_rules_of(row):
        return story
    replayed = LiveRound(row, seats)
    dealt = [_hand(replayed, seat.position) for seat in seats]
    for move, step in zip(moves, steps, strict=True):
        if move.seat is not None:
            told = len(replayed.events)
            replayed.replay(move)
            step["told"] = [sentence(row.game, event, names) for event in replayed.events[told:]]
            step["hand"] = _hand(replayed, move.seat)
            # Some games deal only after their first moves.
            dealt = [hand or _hand(replayed, seat) for seat, hand in enumerate(dealt)]
    kept = [_hand(replayed, seat.position) for seat in seats]
    return story | {"hands": list(zip(names, dealt, kept, strict=True))}


def _stored(move: Move, names: list[str]) -> Json:
    details = (f"{key}: {_plain(value)}" for key, value in move.action.items() if key != "action")
    return {
        "seq": move.seq,
        "at": move.at,
        "who": "The room" if move.seat is None else names[move.seat],
        "cause": move.get_cause_display(),
        "action": move.action.get("action", ""),
        "details": "; ".join(details),
    }


def _hand(replayed: LiveRound, seat: int) -> str:
    return _plain(replayed.game.view(replayed.state, seat)["hand"] or [])


def _plain(value: object) -> str:
    return " ".join(map(_plain, value)) if isinstance(value, list | tuple) else str(value)
