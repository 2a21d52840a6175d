"""Audio through the voice socket, on Daphne and on uvicorn."""

import asyncio

import pytest

from tests.support.players import Party
from tests.support.servers import Server
from tests.support.voice_sockets import closing_code, frame_of
from voice.audio import MOST_UNACKNOWLEDGED, Downlink, from_member


@pytest.fixture
def callers(party, dial):
    return [dial(player).join(fallback=True) for player in party.players]


def test_one_upload_reaches_each_who_asked_and_is_kept_nowhere(party, dial, callers, server):
    asha, bilal, chitra = callers
    released, unasked = dial(party.join()).join(), dial(party.join()).join(fallback=True)
    idle_tab = dial(party[1])
    asha.say("to nobody")
    bilal.listen(asha, released)
    chitra.listen(asha)
    asha.listen(asha).is_heard_by(bilal, chitra).say("a nervous laugh")
    for listener in (bilal, chitra):
        assert listener.frames() == ["a nervous laugh"]
        assert listener.said("audio")[0]["from"] == asha.member
    assert [each.frames() for each in (asha, released, unasked, idle_tab)] == [[]] * 4
    assert {message["type"] for message in released.heard} == {"roster", "ice", "pong"}
    assert released.roster["listeners"] == []
    assert released.refused("listen", sound_of=[asha.member]) == "bad_message"
    kept = [path.read_bytes() for path in server.folder.rglob("*") if path.is_file()]
    assert any(party.code.encode() in content for content in kept)
    assert not any(b"a nervous laugh" in content for content in kept)


def test_nothing_is_heard_from_another_room(callers, dial, server):
    with Party(server, size=1, mode="door") as other_room:
        stranger = dial(other_room.host).join(fallback=True).listen(callers[0])
        callers[0].say("private")
        assert stranger.frames() == []


def test_someone_muted_for_me_sends_me_only_a_ring_and_muted_for_all_nothing(callers):
    asha, bilal, _ = callers
    bilal.listen(ring_of=[asha])
    asha.say("level, then sound")
    asha.do("mic", mic="muted").is_heard_by().say("unmeant")
    assert bilal.frames() == ["level"]


def test_a_watcher_is_passed_on_only_while_the_host_allows(party, dial, callers):
    watcher = dial(party.join(watch=True)).join(fallback=True).listen(callers[0])
    asha = callers[0].listen(watcher)
    watcher.say("before")
    party.host.do("settings", watchers_speak=True)
    watcher.is_heard_by(asha).say("allowed")
    party.host.do("settings", watchers_speak=False)
    watcher.is_heard_by().say("after")
    asha.say("to a watcher")
    assert (asha.frames(), watcher.frames()) == (["allowed"], ["to a watcher"])


def test_whoever_is_removed_or_leaves_neither_hears_nor_is_heard(party, callers):
    asha, pest, chitra = callers
    asha.listen(pest, chitra)
    for other in (pest, chitra):
        other.listen(asha)
    asha.is_heard_by(pest, chitra)
    party.host.do("remove", member=pest.member)
    chitra.do("leave").say("from outside")
    asha.is_heard_by().say("afterwards")
    assert pest.next("error")["code"] == "removed"
    assert closing_code(pest) == 4403
    assert (asha.frames(), chitra.frames(), pest.said("audio")) == ([], [], [])


def test_a_listener_that_never_reads_is_sent_a_second_and_holds_up_nobody(party, callers):
    asha, keeping_up, stuck = callers
    for listener in (keeping_up, stuck):
        listener.listen(asha)
    party.start()
    for number in range(30):
        asha.say(number)
        assert keeping_up.next("audio")["frame"] == frame_of(number)
        keeping_up.do("ack", frames=number + 1)
    party.move()
    assert asha.said("ack")[-1] == {"type": "ack", "frames": 28}

    stuck.do("ack", frames=1000)
    asha.say("still behind")
    assert stuck.frames() == [str(number) for number in range(MOST_UNACKNOWLEDGED)]
    stuck.do("ack", frames=MOST_UNACKNOWLEDGED)
    asha.say("fresh")
    assert stuck.frames()[MOST_UNACKNOWLEDGED:] == ["fresh"]


def test_frames_have_one_size_and_a_flood_of_them_is_closed(party, callers):
    asha, bilal, _ = callers
    bilal.listen(asha)
    for size, code in ((0, "bad_message"), (427, "bad_message"), (429, "too_large")):
        asha.socket.send(bytes(size))
        assert asha.next("error")["code"] == code
    for wrong in ([-1], [2**64], list(range(33)), "everyone"):
        assert asha.refused("listen", sound_of=wrong) == "bad_message"
    assert bilal.frames() == []

    def flood():
        for _ in range(5000):
            asha.say("again")

    with pytest.raises(AssertionError, match="too_fast"):
        flood()
    assert closing_code(asha) == 4429
    assert party[0].sync().sees_online(party[1])


def test_an_operator_can_keep_audio_off_the_server(tmp_path, dial):
    with (
        Server(tmp_path, MANDLI_VOICE_FALLBACK="off") as server,
        Party(server, size=2, mode="door") as party,
    ):
        asha, bilal = (dial(player).join(fallback=True) for player in party.players)
        assert not bilal.roster["fallback"]
        assert bilal.refused("listen", sound_of=[asha.member]) == "no_fallback"
        asha.socket.send(frame_of("hello"))
        assert asha.next("error")["code"] == "no_fallback"
        assert bilal.frames() == []


def test_a_server_with_only_the_ordinary_send_gets_frames_through_a_task():
    async def first_sent():
        downlink, sent = Downlink(), asyncio.Queue()
        delivering = asyncio.create_task(downlink.keep_delivering(sent.put))
        downlink.send(7, b"frame")
        try:
            return await sent.get()
        finally:
            delivering.cancel()

    assert asyncio.run(first_sent()) == from_member(7, b"frame")
