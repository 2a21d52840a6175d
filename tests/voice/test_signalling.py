"""The voice socket, on Daphne and on uvicorn."""

import os
import subprocess
import sys

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.players import Party, open_socket
from tests.support.servers import ROOT
from tests.support.voice_sockets import closing_code, offer


def test_everyone_sees_who_is_in_voice_and_whose_mic_is_on(party, dial):
    onlooker = dial(party[2])
    asha, bilal = dial(party[0]).join(), dial(party[1]).join(mic="listening")
    assert asha.ice == {"type": "ice", "servers": [], "relay_only": False}
    asha.send("mic", mic="muted")
    onlooker.until(lambda it: [c["mic"] for c in it.callers.values()] == ["muted", "listening"])
    assert onlooker.said("ice") == []

    asha.send("leave")
    assert bilal.next("left") == {"type": "left", "member": asha.member, "tab": "first"}
    bilal.close()
    onlooker.finds().sync()
    # A socket that only drops may be back, so it is not announced as having left.
    assert [left["member"] for left in onlooker.said("left")] == [asha.member]


def test_a_signal_is_stamped_and_reaches_its_addressee_alone(party, dial, server):
    asha, bilal, chitra = (dial(player).join() for player in party.players)
    idle_tab = dial(party[1])
    asha.signal(bilal, "a private address", **{"from": chitra.member, "tab": "forged"})
    assert bilal.next("signal") == {
        "type": "signal",
        "from": asha.member,
        "tab": "first",
        "step": "offer",
        "attempt": 1,
        "body": "a private address",
    }
    assert [each.sync().said("signal") for each in (asha, chitra, idle_tab)] == [[], [], []]
    kept = [path.read_bytes() for path in server.folder.rglob("*") if path.is_file()]
    assert any(party.code.encode() in content for content in kept)
    assert not any(b"a private address" in content for content in kept)


def test_nothing_crosses_from_one_room_to_another(party, dial, server):
    with Party(server, mode="door") as other_room:
        asha, stranger = dial(party[0]).join(), dial(other_room[0]).join()
        assert stranger.refused("signal", **offer(asha)) == "no_such_caller"
        assert list(stranger.callers) == [stranger.member]
        assert list(asha.sync().callers) == [asha.member]
        assert asha.said("signal") == []


def test_only_a_door_rooms_own_members_are_let_in(party, server):
    with Party(server) as saath:
        cookie = {"Cookie": f"mandli_device={party.host.token}", "Origin": "http://other.test"}
        for code, headers in (
            (party.code, {"Origin": server.url}),
            (party.code, saath.host.headers),
            (party.code, cookie),
            (saath.code, saath.host.headers),
        ):
            with pytest.raises(InvalidStatus, match="403"):
                open_socket(server, f"/ws/rooms/{code}/voice/", headers)


def test_a_removed_member_is_cut_off_and_the_others_are_told(party, dial):
    asha, pest = dial(party[0]).join(), dial(party[1]).join()
    party.host.do("remove", member=pest.member)
    assert pest.next("error")["code"] == "removed"
    assert closing_code(pest) == 4403
    assert asha.next("left")["member"] == pest.member
    asha.finds(asha)


def test_a_member_has_a_limited_number_of_sockets(party, dial):
    for _ in range(20):
        dial(party[0])
    with pytest.raises(InvalidStatus, match="403"):
        dial(party[0])
    dial(party[1]).join()


def test_deleting_the_room_closes_voice(party, dial, server):
    asha = dial(party[0]).join()
    forget = f"from rooms.models import Room; Room.objects.get(code='{party.code}').delete()"
    command = [sys.executable, "manage.py", "shell", "-c", forget]
    subprocess.run(
        command,
        cwd=ROOT,
        env=os.environ
        | {"MANDLI_DATA": str(server.data), "DJANGO_SETTINGS_MODULE": "mandli_site.settings"},
        check=True,
    )
    assert asha.next("error")["code"] == "no_such_room"
    assert closing_code(asha) == 4403


def test_changing_to_saath_closes_voice(party, dial):
    asha = dial(party[0]).join()
    party.host.do("settings", mode="saath")
    assert asha.next("error")["code"] == "no_voice"
    assert closing_code(asha) == 4403


def test_a_second_tab_takes_the_members_place(party, dial):
    first, bilal = dial(party[0]).join(), dial(party[1]).join()
    dial(party[0]).join(tab="second")
    assert first.next("error")["code"] == "moved"
    assert first.refused("signal", **offer(bilal)) == "not_in_voice"
    bilal.until(lambda it: it.callers[first.member]["tab"] == "second")


def test_whoever_has_no_seat_may_speak_only_if_the_host_allows(party, dial):
    watcher = dial(party.join(watch=True)).join()
    assert watcher.callers[watcher.member]["mic"] == "listening"
    assert not watcher.roster["may_speak"]
    party.start()
    latecomer = dial(party.join())
    assert not latecomer.roster["may_speak"]
    assert dial(party.host).roster["may_speak"]
    party.host.do("settings", watchers_speak=True)
    watcher.until(lambda it: it.callers[it.member]["mic"] == "on")
    latecomer.until(lambda it: it.roster["may_speak"])


def test_bad_messages_are_refused_and_the_socket_carries_on(party, dial):
    asha, bilal = dial(party[0]), dial(party[1]).join()
    assert asha.refused("signal", **offer(bilal)) == "not_in_voice"
    assert asha.refused("mic", mic="on") == "not_in_voice"
    asha.join()
    assert asha.refused("signal", **offer(asha)) == "no_such_caller"
    assert asha.refused("signal", **offer(bilal, "x" * 17_000)) == "too_large"
    for kind, fields in (
        ("shout", {}),
        ("join", {"tab": "<b>"}),
        ("mic", {"mic": True}),
        ("signal", offer(bilal) | {"attempt": 2**70}),
        ("signal", offer(bilal, "\ud800")),
    ):
        assert asha.refused(kind, **fields) == "bad_message"
    for frame in (b"audio", "[", "[]", '{"type": "ping", "x": ' + "[" * 9000):
        asha.socket.send(frame)
        assert asha.next("error")["code"] == "bad_message"
    asha.signal(bilal)
    assert bilal.next("signal")["body"] == "v=0"


def test_a_full_meshs_burst_all_arrives_in_order_and_a_flood_is_closed(party, dial):
    asha, bilal = dial(party[0]).join(), dial(party[1]).join()
    for number in range(400):
        asha.signal(bilal, attempt=number)
    assert [bilal.next("signal")["attempt"] for _ in range(400)] == list(range(400))

    def flood():
        for _ in range(3000):
            asha.sync()

    with pytest.raises(AssertionError, match="too_fast"):
        flood()
    assert closing_code(asha) == 4429
    assert party[0].sync().sees_online(party[1])
