"""One room's voice spread over Daphne and uvicorn, which share PostgreSQL and Redis."""

import base64
import hmac
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest

from tests.support.players import Party
from tests.support.servers import Postgres, Redis, Server
from tests.support.voice_sockets import frame_of
from tests.support.waiting import eventually

TURN = {
    "MANDLI_STUN_URLS": "stun:turn.test",
    "MANDLI_TURN_URLS": "turn:turn.test",
    "MANDLI_TURN_SECRET": "shared",
}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("voice")
    with Postgres(migrated=True) as postgres, Redis(folder / "redis") as redis:
        shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url, **TURN}
        with (
            Server(folder / "one", **shared) as one,
            Server(folder / "two", "--server", "uvicorn", **shared) as two,
        ):
            yield SimpleNamespace(servers=(one, two), redis=redis)
            assert not any("/voice/" in server.output for server in (one, two))


@pytest.fixture
def party(cluster):
    """Even places are on one server, and odd ones on the other."""
    with Party(*cluster.servers, size=4, mode="door") as four:
        yield four


def test_signals_and_a_removal_cross_between_them(party, dial):
    asha, bilal = dial(party[0]).join(), dial(party[1]).join()
    for sender, receiver in ((asha, bilal), (bilal, asha)):
        sender.finds(asha, bilal).signal(receiver)
        assert receiver.next("signal")["from"] == sender.member
    party.host.do("remove", member=bilal.member)
    assert bilal.next("error")["code"] == "removed"
    assert asha.next("left")["member"] == bilal.member


def test_audio_and_a_sofa_cross_between_them(party, dial):
    asha, bilal, chitra, dev = (
        dial(player).join(fallback=True, sofa=f"sofa{player.member}") for player in party.players
    )
    for listener in (bilal, chitra, dev):
        listener.listen(asha)
    asha.is_heard_by(bilal, chitra, dev).say("one whole frame")
    for listener in (bilal, chitra, dev):
        assert listener.next("audio")["frame"] == frame_of("one whole frame")

    dev.do("sofa", sofa=f"sofa{chitra.member}", carry=True)
    chitra.until(lambda it: not it.callers[it.member]["carries"])
    asha.say("hello again")
    assert chitra.next("audio")["frame"] == b"hello"
    assert dev.next("audio")["frame"] == frame_of("hello again")
    assert dev.frames() == ["one whole frame", "hello again"]


def test_two_who_tap_each_others_sofa_at_once_share_one(party, dial):
    asha, bilal = (dial(player).join(sofa=player.name) for player in party.players[:2])
    for caller in (asha, bilal):
        caller.finds(asha, bilal)
    asha.send("sofa", sofa=bilal.name)
    bilal.send("sofa", sofa=asha.name)

    def seats(caller):
        return [(each["sofa"], each["carries"]) for each in caller.sync().callers.values()]

    # Whichever server's clock is ahead.
    outcomes = ([("Asha", False), ("Asha", True)], [("Bilal", True), ("Bilal", False)])
    eventually(lambda: seats(asha) == seats(bilal) in outcomes, "one sofa with one carrier")


def test_a_second_tab_on_the_other_takes_over(party, dial, cluster):
    first = dial(party[0]).join()
    dial(party[0], cluster.servers[1]).finds(first).join(tab="second")
    assert first.next("error")["code"] == "moved"


def test_both_keep_to_one_limit_and_a_player_always_gets_in(party, dial):
    watchers = [dial(party.join(f"Watcher {n}", watch=True)) for n in range(14)]
    for watcher in watchers:
        watcher.send("join", tab="racing")

    def turned_away():
        for watcher in watchers:
            with suppress(TimeoutError):
                while True:
                    watcher.receive(timeout=0)
        return [watcher for watcher in watchers if watcher.said("error")]

    eventually(lambda: len(turned_away()) == 2, "two to be turned away")
    inside = [watcher for watcher in watchers if not watcher.said("error")]
    for watcher in watchers:
        watcher.finds(*inside)
    assert turned_away()[0].refused("join", tab="again") == "voice_full"

    host = dial(party.host).join()
    eventually(lambda: len(turned_away()) == 3, "a watcher to make way")
    host.finds(host, *(watcher for watcher in watchers if not watcher.said("error")))
    assert {each.said("error")[0]["code"] for each in turned_away()} == {"voice_full"}


def test_voice_waits_out_a_redis_restart(party, dial, cluster):
    asha, bilal = dial(party[0]).join(), dial(party[1]).join()
    asha.finds(asha, bilal)
    cluster.redis.kill()
    try:
        asha.signal(bilal, "a private address")
        chitra = dial(party[2]).join()
        with Party(*cluster.servers, size=2, mode="door") as new_room:
            early, late = (dial(player).join() for player in new_room.players)
        assert bilal.member in asha.sync().callers
    finally:
        cluster.redis.start()
    for sender, receiver in ((bilal, chitra), (early, late)):
        sender.until(lambda it, other=receiver: other.member in it.callers)
        receiver.until(lambda it, other=sender: other.member in it.callers)
        sender.signal(receiver)
        assert receiver.next("signal")["from"] == sender.member
    assert not any("a private address" in server.output for server in cluster.servers)


def test_a_crashed_process_gives_up_its_places(party, dial, cluster):
    asha, bilal = dial(party[0]).join(), dial(party[1]).join()
    asha.finds(asha, bilal)
    cluster.servers[1].kill()
    cluster.servers[1].launch()
    asha.finds(asha)
    assert asha.said("left") == []
    cluster.servers[1].wait_until_ready()


def test_turn_credentials_are_signed_last_an_hour_and_are_renewed(party, dial, cluster):
    asha = dial(party[0]).join()
    stun, turn = asha.ice["servers"]
    assert stun == {"urls": ["stun:turn.test"]}
    expiry, member = map(int, turn["username"].split(":"))
    assert member == asha.member
    assert 3000 < expiry - time.time() <= 3600
    signature = hmac.digest(b"shared", turn["username"].encode(), "sha1")
    assert base64.b64decode(turn["credential"]) == signature

    assert len(asha.sync().said("ice")) == 1
    for server in cluster.servers:
        server.time_passes(21 * 60)
    renewed = asha.sync().said("ice")[-1]["servers"][1]
    assert int(renewed["username"].split(":")[0]) > expiry + 20 * 60
