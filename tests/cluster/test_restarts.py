"""A real server is killed with SIGKILL, and the evening goes on."""

import sqlite3
from contextlib import closing

from tests.game.game_of_bluffs.programs import Programs
from tests.support.players import Party, points_of
from tests.support.servers import Server


def crash_and_return(server, party):
    server.kill()
    party.__exit__()
    server.start()
    for player in party.players:
        player.connect()
    party.sync()


def test_a_round_survives_a_kill_and_its_points_survive_another(tmp_path):
    def seen():
        keys = ("seq", "hand", "seats", "pile", "prompt")
        return [[player.round[key] for key in keys] for player in party.players]

    with Server(tmp_path) as server, Party(server) as party:
        party.start()
        for _ in range(5):
            party.move()
        party.host.do("longer_clock", member=party.on_turn.member, factor=2)
        before = seen()
        crash_and_return(server, party)
        assert seen() == before
        assert party.host.round["clocks"][0]["ms_total"] == 50_000
        assert len(party.host.round["events"]) == 5

        points = points_of(party.finish())
        crash_and_return(server, party)
        assert party.host.round["over"]
        assert party.totals() == points


def test_a_kill_during_the_last_move_counts_the_round_once(tmp_path):
    with Server(tmp_path) as server, Party(server) as party:
        party.start()
        while "play" in party.on_turn.round["prompt"]["actions"]:
            party.move()
        party.on_turn.act("pass")
        crash_and_return(server, party)
        assert party.finish()["seq"] == 14
        assert sorted(party.totals().values()) == [10, 10, 20]


def test_no_turn_runs_out_while_the_server_is_down(tmp_path):
    with Server(tmp_path) as server, Party(server) as party:
        party.start()
        server.kill()
        server.start()
        server.time_passes(600)
        back = party[1].connect()
        assert (back.round["seq"], back.round["paused"]) == (0, None)
        assert not back.sees_online(party[2])


def test_a_guess_and_the_waits_used_survive_a_kill(tmp_path):
    with Server(tmp_path) as server, Party(server) as party:
        party.start().move()
        guesser = party[(party.on_turn.round["you"] + 1) % 3]
        guesser.do("guess", event=1, lie=True).do("wait").do("resume")
        crash_and_return(server, party)
        assert guesser.round["waits"] == [guesser.round["you"]]
        party.move("call")
        lied = guesser.round["events"][-1]["lied"]
        party.finish()
        with closing(sqlite3.connect(next(server.data.glob("*.sqlite3")))) as database:
            kept = database.execute('SELECT member_id, event, "right" FROM rooms_guess').fetchall()
    assert kept == [(guesser.member, 1, lied)]


def test_a_night_survives_a_kill_between_deals_and_during_one(tmp_path):
    def seen():
        keys = ("hand", "seats", "life", "night")
        return [[each.room["night"], *(each.round[key] for key in keys)] for each in party.players]

    with Server(tmp_path) as server, Party(server, size=4, game="game-of-bluffs") as party:
        table = Programs(party).deal(length="night", first_hostess="lots", drinks="alcohol_free")
        life = table.play_until(lambda view: view["over"]).round["life"]
        party[3].do("leave")
        crash_and_return(server, party)
        table.deal().party.sync()
        assert (table.round["life"], table.round["night"]) == (
            life,
            {"deal": 2, "standing": [0, 1, 2]},
        )
        before = seen()
        crash_and_return(server, party)
        assert seen() == before
        assert party[2].do("leave").room["night"]["sat_down"] == [party[3].member, party[2].member]
