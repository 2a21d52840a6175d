"""Whatever breaks, play goes on, and `Regulars` finds every shown move stored and counted once.

How soon it goes on is measured by `bench/recovery.py`.
"""

from contextlib import closing
from random import Random

from tests.support.cluster import Regulars
from tests.support.players import Party
from tests.support.servers import HTTP
from tests.support.waiting import eventually


def test_either_process_is_killed_at_any_moment(cluster):
    chance = Random(7)
    with Regulars(cluster) as table:
        for server in cluster.servers:
            for _ in range(chance.randrange(8)):
                table.play_on()
            server.kill()
            table.play_on()
            server.start()


def test_both_are_killed_while_a_round_is_being_scored(cluster):
    with Regulars(cluster) as table:
        with cluster.holding("rooms_ledgerentry", until_waiting=1) as queued:
            queued()
            for server in cluster.servers:
                server.kill()
        for server in cluster.servers:
            server.start()
        table.play_on()


def test_a_rolling_restart(cluster):
    with Regulars(cluster) as table:
        for server in cluster.servers:
            server.stop()
            table.play_on()
            server.start()


def test_postgresql_restarts(cluster):
    def health():
        return {HTTP.get(f"{server.url}/healthz").status_code for server in cluster.servers}

    with Regulars(cluster) as table:
        cluster.postgres.stop()
        assert health() == {503}
        cluster.postgres.start()
        table.play_on()
        eventually(lambda: health() == {200})


def test_nobody_is_timed_out_for_an_outage_in_which_a_socket_closed(cluster, a_turn_runs_out):
    server = cluster.servers[0]
    with Party(server) as party:
        party.host.do("settings", turn_seconds=5)
        player = party.start().on_turn
        cluster.postgres.stop()
        next(each for each in party.players if each is not player).close()
        a_turn_runs_out()
        cluster.postgres.start()
        assert player.next("round")["seq"] == 0


def test_a_move_held_up_by_the_database_leaves_the_next_seat_its_clock(cluster, a_turn_runs_out):
    with Party(cluster.servers[0]) as party:
        party.host.do("settings", turn_seconds=5)
        player = party.start().on_turn
        with cluster.holding("rooms_move", until_waiting=1) as queued:
            player.act(**player.shedding_move())
            queued()
            a_turn_runs_out()
        shown = player.next("round")
        with closing(player.second_tab(cluster.servers[1])) as elsewhere:
            for view in (shown, elsewhere.round):
                assert view["seq"] == 1
                assert view["ms_left"] > 0


def test_a_move_sent_during_an_outage_is_refused_and_its_clock_given_back(cluster):
    with cluster.party() as party:
        party.host.do("settings", turn_seconds=120)
        player = party.start().on_turn
        cluster.postgres.stop()
        player.act(**player.shedding_move())
        assert player.next("error")["code"] == "not_saved"
        cluster.postgres.start()
        assert player.next("round")["seq"] == 0
        eventually(lambda: HTTP.get(f"{player.server.url}/healthz").is_success)
    moved = "SELECT 1 FROM rooms_move m JOIN rooms_round r ON r.id = round_id JOIN rooms_room o"
    assert not cluster.query(f"{moved} ON o.id = r.room_id WHERE o.code = %s", party.code)
