import json
import socket
from contextlib import ExitStack, closing, contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from mandli_site.server.patches.daphne_sockets import CHECKED_AT_ONCE
from tests.support.players import Party, open_socket
from tests.support.servers import HTTP, Server
from tests.support.waiting import eventually


def test_a_flood_is_refused_then_cut_off_while_another_table_plays(party, server):
    flooder = party[1]
    with Party(server) as other:
        other.start()
        with suppress(ConnectionClosed):
            for _ in range(3000):
                flooder.send("ping")
        assert other.finish()["over"]
    with pytest.raises(ConnectionClosed) as closed:
        drain(flooder)
    assert "too_fast" in {message.get("code") for message in flooder.heard}
    assert closed.value.rcvd is None or closed.value.rcvd.code == 4429


def drain(player):
    while True:
        player.receive()


def test_a_member_has_only_so_many_sockets(party, server):
    with ExitStack() as tabs:
        for _ in range(19):
            tabs.callback(party[1].second_tab().close)
        with closing(open_socket(server, f"/ws/rooms/{party.code}/", party[1].headers)) as extra:
            assert json.loads(extra.recv())["code"] == "too_many_sockets"


@contextmanager
def never_reading(player, witness):
    """Swap the player's socket for a bare one."""
    player.close()
    witness.sync().until(lambda it: not it.sees_online(player))
    with socket.socket() as raw:
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        raw.connect(("127.0.0.1", player.server.port))
        raw.sendall(
            f"GET /ws/rooms/{player.code}/ HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Authorization: Bearer {player.token}\r\n\r\n".encode()
        )
        witness.until(lambda it: it.sees_online(player))
        yield raw


def test_a_phone_that_fell_asleep_is_found_out_behind_many_other_sockets(daphne):
    with Party(daphne, size=4) as party, ExitStack() as tabs:
        sleeper = party.players.pop()
        for player in party.players * (CHECKED_AT_ONCE // 3):
            tabs.callback(player.second_tab().close)
        with never_reading(sleeper, party.host):
            eventually(lambda: not party.host.sync().sees_online(sleeper), patience=60, every=1)


@pytest.mark.parametrize("kind", ["daphne", "uvicorn"])
def test_a_client_that_never_reads_is_dropped(tmp_path, kind):
    with (
        Server(tmp_path, "--server", kind, MANDLI_RATE_LIMITS="off", TEST_NO_PINGS="1") as server,
        Party(server) as party,
    ):
        for number in range(60):
            name = f"{'👩🏽‍🚀' * 20} {number}"
            HTTP.post(f"{server.url}/api/rooms/{party.code}/members", json={"name": name})
        deaf = party.players.pop()

        def is_dropped_after_a_change():
            party.host.do("settings", locked=not party.host.room["settings"]["locked"])
            party.host.heard.clear()
            return not party.host.sees_online(deaf)

        # Quick changes reach it as one, so no number of them is sure to fill its buffers.
        with never_reading(deaf, party.host):
            eventually(is_dropped_after_a_change, patience=60, every=0)


def test_forwarded_addresses_count_from_this_machine_unless_other_proxies_are_listed(tmp_path):
    def statuses(**environment):
        folder = tmp_path / str(len(environment))
        with Server(folder, MANDLI_ROOMS_AN_HOUR="1", **environment) as server:
            return [
                HTTP.post(
                    f"{server.url}/api/rooms",
                    json={"name": "Asha"},
                    headers={"X-Forwarded-For": chain},
                ).status_code
                for chain in ("192.0.2.1", "192.0.2.2", "192.0.2.9, 192.0.2.1")
            ]

    assert statuses() == [201, 201, 429]
    assert statuses(MANDLI_TRUSTED_PROXIES="10.0.0.0/8") == [201, 429, 429]


def test_pages_are_refused_to_an_address_that_has_used_its_time_and_to_no_other(tmp_path):
    with Server(tmp_path, MANDLI_WORK_SECONDS_AN_HOUR="1") as server:

        def home(address):
            return HTTP.get(server.url, headers={"X-Forwarded-For": address})

        answers = (home("192.0.2.1") for _ in range(30))
        refused = next(answer for answer in answers if answer.status_code != 200)
        assert refused.status_code == 429
        assert "keeping the server too busy" in refused.text
        assert home("192.0.2.2").status_code == 200
