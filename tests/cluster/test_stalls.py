"""One process, or the database, stands still while the other process is healthy."""

import json
from contextlib import ExitStack, closing, contextmanager

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.cluster import Cluster
from tests.support.players import Party, silent_socket
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), MANDLI_SOCKETS_A_ROOM="4") as running:
        yield running


@contextmanager
def commits_of_moves_held(cluster):
    """The insert goes through, and a deferred trigger then waits inside COMMIT."""
    with psycopg.connect(cluster.postgres.url, autocommit=True) as database:
        database.execute(
            """CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock_shared(7); RETURN NULL; END';
            CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON rooms_move
            INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hold();
            SELECT pg_advisory_lock(7)"""
        )
        yield
        database.execute("SELECT pg_advisory_unlock(7)")
        database.execute("DROP FUNCTION hold CASCADE")


def test_a_stall_inside_commit_leaves_the_next_seat_its_clock(cluster, a_turn_runs_out):
    with cluster.party() as party:
        party.host.do("settings", turn_seconds=5)
        player = party.start().on_turn
        with commits_of_moves_held(cluster):
            player.act(**player.shedding_move())
            a_turn_runs_out()
        party.reach(1)
        assert all(each.round["ms_left"] > 2500 for each in party.players)
        party.move()
        assert "timed_out" not in player.round["events"][0]


def test_a_process_that_froze_holding_a_room_keeps_nobody_from_the_other(cluster):
    frozen, healthy = cluster.servers
    with Party(frozen) as party, ExitStack() as thaw:
        party.host.do("settings", turn_seconds=5)
        player = party.start().on_turn
        with cluster.holding("rooms_member", until_waiting=1) as queued:
            party[1].send("sit")
            queued()
            thaw.enter_context(frozen.frozen())
        with closing(player.second_tab(healthy)) as tab:
            tab.until(lambda it: it.round["ms_left"] > 2500)
            assert tab.round["seq"] == 0
            tab.act(**tab.shedding_move())
            assert "timed_out" not in tab.until(lambda it: it.round["seq"]).round["events"][0]
        thaw.close()
        party.host.send("ping")
        eventually(lambda: party.host.receive().get("seq"))


def test_a_healthy_process_leaves_a_frozen_ones_player_their_turn(cluster, a_turn_runs_out):
    with cluster.party() as party:
        party.host.do("settings", turn_seconds=5)
        player = party.start().on_turn
        with player.server.frozen():
            player.act(**player.shedding_move())
            a_turn_runs_out()
        party.reach(1)
        assert "timed_out" not in player.round["events"][0]


def test_a_process_that_was_taken_for_dead_lists_its_members_again(cluster):
    with Party(cluster.servers[0]) as party:
        logged = len(cluster.servers[0].output)
        cluster.query(
            "WITH p AS (DELETE FROM rooms_presence) DELETE FROM rooms_process RETURNING 1"
        )
        newcomer = party.join()
        assert all(each["online"] for each in newcomer.room["members"])
        cluster.query("DELETE FROM rooms_presence RETURNING 1")
        eventually(lambda: cluster.query("SELECT count(*) FROM rooms_presence") == [(4,)])
        assert "IntegrityError" not in cluster.servers[0].output[logged:]


@pytest.mark.parametrize("where", [0, 1])
def test_dead_sockets_in_either_process_give_way_in_a_full_room(cluster, where):
    with Party(cluster.servers[0], size=3) as party:
        party[2].close()
        party.host.until(lambda it: not it.sees_online(party[2]))
        with (
            silent_socket(party[2], cluster.servers[where]),
            silent_socket(party[2], cluster.servers[where]),
        ):
            assert party[2].connect().room["you"] == party[2].member
        assert party.start().finish()["over"]


def test_a_socket_is_told_that_the_database_is_down(cluster):
    with Party(cluster.servers[0]) as party:
        party[1].close()
        cluster.postgres.stop()
        try:
            socket = party[1].open().socket
            assert json.loads(socket.recv())["code"] == "not_saved"
            with pytest.raises(ConnectionClosed) as closed:
                socket.recv()
        finally:
            cluster.postgres.start()
        assert closed.value.rcvd.code == 4503
