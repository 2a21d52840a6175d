"""A round of The Game of Bluffs that release 0.1 left live finishes as it would have there.

The backup was made just after a player who owed nine drinks chose to skip. The note has that
release's view of it, and the moves, log and points with which that release played it out.
"""

import json

from rooms import clock
from rooms.models import Cause, Move, Room
from rooms.play import loading, moves
from rooms.play.live_round import Draft
from rooms.transactions import changing
from tests.operating.commands import run
from tests.support.servers import ROOT

NOTE = ROOT / "tests" / "fixtures" / "live" / "0.1-game-of-bluffs.json"


def cut_down(now, released):
    """Without the fields that have been added since."""
    if isinstance(released, dict):
        return {key: cut_down(now[key], value) for key, value in released.items()}
    if isinstance(released, list):
        return [cut_down(*pair) for pair in zip(now, released, strict=True)]
    return now


def test_it_replays_and_finishes_under_its_own_rules(transactional_db):
    note = json.loads(NOTE.read_text("utf-8"))
    run("restore", NOTE.with_suffix(".sqlite3.gz"), "--no-input")
    room = Room.objects.get(code=note["code"])
    live = loading.load_live(loading.live_row(room.pk))
    assert (live.row.rules_version, live.game.rules_version) == (1, 2)
    assert cut_down(live.game.view(live.state, None), note["view"]) == note["view"]

    for seat, action in note["moves_to_come"]:
        step = live.game.apply(live.state, seat, action)
        move = Move(
            round=live.row,
            seq=live.seq + 1,
            seat=seat,
            action=action,
            cause=Cause.PLAYER,
            at=clock.now(),
        )
        with changing(room.pk):
            moves.append(live, Draft(move, step, live.game.points(step.state) is not None))

    record = room.rounds.get(pk=live.row.pk).record
    assert cut_down(record["events"], note["events"]) == note["events"]
    assert record["points"] == note["points"]
    assert "every total equals" in run("check_totals")
