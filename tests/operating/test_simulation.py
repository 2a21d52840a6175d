from itertools import pairwise

from game.registry import GAMES
from rooms import clock
from rooms.models import EVENING_GAP, Call, Presence, Process, Replay, Room, Status
from rooms.operating.bulk import fill_room
from tests.operating.commands import run


def test_the_demo_plays_evenings_of_every_game_with_lies_and_calls(db, settings):
    settings.MANDLI_PUBLIC_URL = "https://cards.example.org"
    output = run("demo", "--evenings", 3, "--rounds", 2)
    room = Room.objects.get()
    assert output.endswith(f"https://cards.example.org/r/{room.code}/\n")
    rounds = list(room.rounds.order_by("number"))
    assert [row.evening for row in rounds] == [1, 1, 2, 2, 3, 3]
    assert {(row.game, row.status) for row in rounds} == {(game, Status.FINISHED) for game in GAMES}
    for earlier, later in pairwise(rounds):
        assert earlier.started_at < earlier.ended_at < later.started_at < clock.now()
        assert earlier.moves.first().at < earlier.ended_at
        long_break = later.started_at - earlier.ended_at >= EVENING_GAP
        assert long_break == (later.evening > earlier.evening)
    assert set(Call.objects.values_list("right", flat=True)) == {True, False}
    assert not Process.objects.exists()
    assert not Presence.objects.exists()
    assert "every total equals" in run("check_totals")


def test_a_room_filled_in_bulk_adds_up_like_any_other(db):
    room = fill_room(260, played=2)
    last = room.rounds.order_by("number").last()
    assert (last.number, last.evening, last.season, room.season) == (260, 26, 2, 2)
    assert last.ended_at < clock.now()
    assert Replay.objects.count() == 260
    assert "260 rounds in 1 room: every total equals" in run("check_totals")
