"""Both processes are made to wait at the database, and are then let go together."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.support.cluster import Cluster
from tests.support.players import Party, open_socket, points_of
from tests.support.servers import HTTP, ROOT, Server


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    limits = {"MANDLI_MEMBERS_A_ROOM": "5", "MANDLI_SOCKETS_A_ROOM": "5"}
    with Cluster(tmp_path_factory.mktemp("cluster"), migrated=False, **limits) as running:
        yield running


def other_tab(cluster, player):
    return closing(player.second_tab(next(it for it in cluster.servers if it is not player.server)))


def errors_of(*players):
    """After one of them has been told off, and both have been read to the end."""
    for player in players:
        player.send("ping")
        while player.receive()["type"] != "pong":
            pass
    return [each["code"] for player in players for each in player.heard if each["type"] == "error"]


def test_two_processes_that_migrated_together_share_a_round(cluster):
    with cluster.party() as party:
        assert points_of(party.start().finish()) == party.totals()
    assert not any("Traceback" in server.output for server in cluster.servers)


def test_two_processes_migrate_one_sqlite_file_together(tmp_path):
    servers = [Server(tmp_path / name, "--data", tmp_path / "shared") for name in ("one", "two")]
    try:
        for server in servers:
            server.launch()
        for server in servers:
            server.wait_until_ready()
            assert HTTP.post(f"{server.url}/api/rooms", json={"name": "Asha"}).status_code == 201
    finally:
        for server in servers:
            server.stop()


def test_two_tabs_act_at_once(cluster):
    with cluster.party() as party, other_tab(cluster, player := party.start().on_turn) as tab:
        with cluster.holding("rooms_move", until_waiting=2):
            player.act("play", cards=player.round["hand"][:1], rank="K")
            tab.act("play", cards=tab.round["hand"][-2:], rank="Q")
        assert errors_of(player, tab) == ["stale_prompt"]
        assert player.round["seq"] == tab.round["seq"] == 1
        assert player.round["hand"] == tab.round["hand"]


def test_a_move_against_its_own_time_out_and_a_time_out_against_itself(cluster):
    with cluster.party(size=3) as party, ExitStack() as tabs:
        party.host.do("settings", turn_seconds=5)
        player = party.start().on_turn
        # A process times out the players whose sockets it has.
        for each in (player, party[(party.players.index(player) + 1) % 3]):
            tabs.enter_context(other_tab(cluster, each))
        with cluster.holding("rooms_move", until_waiting=2):
            player.act(**player.shedding_move())
        refused = errors_of(player)
        with cluster.holding("rooms_move", until_waiting=2):
            pass
        party.reach(2)
        party.host.do("pause")
        first, second = (
            event
            for each in party.host.heard
            if each["type"] == "round"
            for event in each["events"]
        )
        assert refused == (["stale_prompt"] if first.get("timed_out") else [])
        assert (second["timed_out"], second["seat"]) == (True, (first["seat"] + 1) % 3)


def test_chat_and_a_wait_cross_processes(cluster):
    with cluster.party(3) as party:
        here, there, _ = party.start().players
        here.send("chat", text="Chai?")
        assert there.next("chat") == {"type": "chat", "member": here.member, "text": "Chai?"}
        there.send("chat", phrase="two_minutes")
        assert [here.next("chat").get("phrase") for _ in range(2)] == [None, "two_minutes"]
        there.send("wait")
        here.until(lambda it: it.round["paused"] == "wait")
        assert [each["type"] for each in here.sync().heard].count("chat") == 2


def test_two_starts(cluster):
    with cluster.party() as party, other_tab(cluster, party.host) as tab:
        with cluster.holding("rooms_room", until_waiting=2):
            party.host.send("start")
            tab.send("start")
        assert errors_of(party.host, tab) == ["round_in_progress"]
        assert party[1].until(lambda it: it.round).round["number"] == 1


def test_two_joins_for_the_last_place(cluster):
    with cluster.party() as party, ThreadPoolExecutor() as threads:
        with cluster.holding("rooms_room", until_waiting=2):
            joins = [
                threads.submit(
                    HTTP.post, f"{server.url}/api/rooms/{party.code}/members", json={"name": name}
                )
                for server, name in zip(cluster.servers, "XY", strict=True)
            ]
        assert sorted(join.result().status_code for join in joins) == [201, 409]


def test_the_limit_on_sockets_is_shared(cluster):
    with cluster.party() as party, other_tab(cluster, party.host):
        for server in cluster.servers:
            with closing(
                open_socket(server, f"/ws/rooms/{party.code}/", party[1].headers)
            ) as extra:
                assert json.loads(extra.recv())["code"] == "too_many_sockets"


def test_the_database_tests_pass_on_postgresql_too(cluster):
    """Those whose subject is what a query or a change stores and finds."""
    subjects = (
        *("rounds", "leaderboards", "history", "hall_of_fame", "counting_bots", "voiding"),
        *("seasons", "plans", "seating", "api", "identity", "keys", "returning", "profile"),
        *("redaction", "statements"),
    )
    files = [f"tests/rooms/test_{subject}.py" for subject in subjects]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *files]
    environment = os.environ | {"TEST_DATABASE_URL": cluster.postgres.url}
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-4000:]


def test_no_hand_reaches_two_browsers_at_once_across_processes(cluster):
    with Party(*cluster.servers) as party:
        phone = party.start().on_turn
        hand, elsewhere = (
            phone.round["hand"],
            next(it for it in cluster.servers if it is not phone.server),
        )
        with closing(phone.another_browser(elsewhere).connect()) as laptop:
            assert laptop.round["hand"] is None
            phone.until(lambda it: it.room["newer_browser"])
            # The phone's process cannot hear that the cards have moved, so the laptop must wait.
            with phone.server.frozen():
                assert laptop.do("play_here").round["hand"] is None
            assert laptop.until(lambda it: it.round["hand"]).round["hand"] == hand
            assert phone.sync().round["hand"] is None
            assert phone.refused("act", prompt="1.1", action="pass") == "cards_elsewhere"
            phone.do("play_here").until(lambda it: it.round["hand"])
            assert laptop.sync().round["hand"] is None
