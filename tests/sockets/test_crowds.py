import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.support.players import Party, Player, silent_socket
from tests.support.servers import HTTP, Server


def test_a_crowd_comes_back_past_its_dead_sockets_and_is_told_in_few_messages(tmp_path):
    size = 60
    with (
        Server(tmp_path, MANDLI_SOCKETS_A_ROOM="70", TEST_NO_PINGS="1") as server,
        Party(server, size=1) as party,
        ThreadPoolExecutor(size) as threads,
        ExitStack() as dead,
    ):
        for number in range(size):
            url = f"{server.url}/api/rooms/{party.code}/members"
            made = HTTP.post(url, json={"name": f"Guest {number}"}).json()
            party.players.append(Player(server, party.code, "", made["member"], made["token"]))
        crowd = party.players[1:]
        for silent in threads.map(silent_socket, crowd):
            dead.enter_context(silent)
        list(threads.map(Player.connect, crowd))
        for player in party.players:
            player.until(lambda it: all(each["online"] for each in it.room["members"]))
        told = sum(message["type"] == "room" for player in crowd for message in player.heard)
        assert told < size * size / 6


def test_a_round_that_cannot_be_replayed_does_not_keep_its_room_out(tmp_path):
    with Server(tmp_path) as server, Party(server) as party:
        party.start().move()
        server.kill()
        with closing(sqlite3.connect(server.data / "mandli.sqlite3")) as database, database:
            database.execute("UPDATE rooms_move SET action = ?", [json.dumps({"action": "juggle"})])
        party.__exit__()
        server.start()
        for player in party.players:
            assert player.connect().round["closed"]
        assert party.start().finish()["number"] == 2
        assert server.output.count("cannot be replayed") == 1


@pytest.mark.servers("daphne")
def test_another_seats_chance_cannot_be_told_from_one_that_is_not_open(party):
    party.host.do("settings", options={"anyone_may_call": True}, turn_seconds=120)
    claimant = party.start().on_turn
    party.move()
    chance = next(
        it for it in party.players if it.round["prompt"] and "c" in it.round["prompt"]["id"]
    )
    for prompt in (chance.round["prompt"]["id"], "1.9c9"):
        assert claimant.refused("act", prompt=prompt, action="call") == "stale_prompt"
