import json
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.players import Party, Player, open_socket

FRAMES = [
    ("not json", "bad_message"),
    ("[1]", "bad_message"),
    ("null", "bad_message"),
    ('{"type":"act","a":' + "[" * 8000 + "]" * 8000 + "}", "bad_message"),
    ('{"type": "act", "prompt": "\\ud800"}', "bad_message"),
    (b'{"type": "start"}', "bad_message"),
    ("{}", "unknown_type"),
    ('{"type": ["act"]}', "unknown_type"),
    ('{"type": "dance"}', "unknown_type"),
    ('{"type": "act"}', "bad_message"),
    ('{"type": "act", "prompt": 1.0}', "bad_message"),
    ('{"type": "act", "prompt": "9.9", "action": "pass"}', "stale_prompt"),
    ('{"type": "act", "prompt": "1.0", "action": "pass"}', "must_play"),
    ('{"type": "act", "prompt": "1.0", "action": "play", "cards": [[]]}', "bad_card"),
    ('{"type": "settings", "turn_seconds": true}', "bad_message"),
    ('{"type": "settings", "turn_secnods": 30}', "bad_message"),
    ('{"type": "react", "reaction": "<script>"}', "bad_message"),
    ('{"type": "leave", "pad": "' + "x" * 17_000 + '"}', "too_large"),
    ('{"type": "leave", "pad": "' + "क" * 6000 + '"}', "too_large"),
]


def test_every_bad_frame_gets_an_error_and_changes_nothing(party):
    player = party.start().on_turn
    for frame, code in FRAMES:
        player.socket.send(frame)
        error = player.next("error")
        assert (error["code"], bool(error["message"])) == (code, True), frame[:60]
    party.sync()
    assert [each.round["seq"] for each in party.players] == [0, 0, 0]
    party.move()


@pytest.mark.servers("daphne")
def test_a_move_is_refused_out_of_turn_from_a_watcher_and_between_rounds(party):
    assert party.host.refused("act", prompt="1.0", action="pass") == "no_round"
    watcher = party.join(watch=True)
    player = party.start().on_turn
    other = next(each for each in party.players if each is not player)
    move = {"prompt": player.round["prompt"]["id"], **player.shedding_move()}
    assert other.refused("act", **move) == "not_your_turn"
    assert watcher.refused("act", **move) == "not_seated"


def test_errors_come_in_the_sockets_language(party, server):
    headers = party[1].headers | {"Cookie": "mandli_language=hi"}
    party[1].close()
    party[1].socket = open_socket(server, f"/ws/rooms/{party.code}/", headers)
    party[1].send("start")
    assert party[1].next("error")["message"] == "यह सिर्फ़ मेज़बान कर सकते हैं।"


def test_a_cookie_opens_a_socket_only_from_the_sites_own_pages(party, server):
    def knock(origin):
        cookie = {"Cookie": f"mandli_device={party.host.token}"}
        return open_socket(server, f"/ws/rooms/{party.code.lower()}/", cookie, origin=origin)

    with closing(knock(server.url)) as socket:
        assert json.loads(socket.recv())["you"] == party.host.member
    for origin in (None, "null", "https://elsewhere.example", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus):
            knock(origin)


def test_a_socket_needs_a_token_of_that_room(party, server):
    with Party(server, size=1) as other:
        attempts = [
            (f"/ws/rooms/{party.code}/", other.host.headers),
            (f"/ws/rooms/{party.code}/", {"Authorization": "Bearer "}),
            ("/ws/rooms/AAAAAAAAAA/", party.host.headers),
            ("/ws/elsewhere/", party.host.headers),
        ]
        for path, headers in attempts:
            with pytest.raises(InvalidStatus):
                open_socket(server, path, headers)


def test_a_big_screen_watches_and_cannot_act(party, server):
    party.start()
    screen = Player(server, party.code, "", None, "")
    with closing(screen):
        screen.socket = open_socket(server, f"/ws/rooms/{party.code}/screen/", origin=server.url)
        assert (screen.sync().round["hand"], screen.room["you"]) == (None, None)
        assert screen.refused("pause") == "not_a_member"
        party.host.do("settings", locked=True)
        assert screen.until(lambda it: it.room["settings"]["locked"]).sync().round["hand"] is None
    with pytest.raises(InvalidStatus):
        open_socket(server, f"/ws/rooms/{party.code}/screen/", origin=server.url)


def test_a_move_that_cannot_be_stored_is_shown_to_nobody(daphne):
    with (
        Party(daphne) as party,
        closing(sqlite3.connect(daphne.data / "mandli.sqlite3")) as database,
    ):
        player = party.start().on_turn
        database.execute(
            "CREATE TRIGGER broken BEFORE INSERT ON rooms_move BEGIN SELECT json('not json'); END"
        )
        try:
            player.act(**player.shedding_move())
            assert player.next("error")["code"] == "not_saved"
        finally:
            database.execute("DROP TRIGGER broken")
        party.sync()
        assert [each.round["seq"] for each in party.players] == [0, 0, 0]
        party.move()
