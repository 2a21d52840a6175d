"""A real server is killed with SIGKILL, and the evening goes on."""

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
        before = seen()
        crash_and_return(server, party)
        assert seen() == before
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
