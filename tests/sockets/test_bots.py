"""The room's side of bots: when they move, and what their rounds count for."""

from datetime import timedelta
from random import Random

import pytest

from game.bluff import Bluff
from rooms import clock
from rooms.models import Cause, Round, Seat
from rooms.play.bots import BotPolicy, Bots
from rooms.play.live_round import LiveRound
from tests.support.cluster import Cluster
from tests.support.players import Party, play_on, points_of
from tests.support.servers import Server

pytestmark = pytest.mark.servers("daphne")


def with_bots(party, *levels, bot_seconds=0):
    party.host.do("settings", turn_seconds=120, bot_seconds=bot_seconds)
    for level in levels:
        party.host.do("add_bot", level=level)
    return party


def log_of(player):
    return [event for heard in player.heard for event in heard.get("events", ())]


def test_marked_bots_play_a_round_that_the_api_counts_only_when_asked(server):
    with Party(server, size=1) as party:
        with_bots(party, "easy", "medium", "hard")
        assert [each["bot"] for each in party.host.room["members"]] == [
            None,
            "easy",
            "medium",
            "hard",
        ]
        result = play_on(party.start().host)
        assert not any(event.get("timed_out") for event in log_of(party.host))
        assert party.totals() == points_of(result)
        assert [row["points"] for row in party.host.get("leaderboard?bots=0").json()["rows"]] == [0]


def test_only_the_host_adds_and_removes_bots(party):
    assert party[1].refused("add_bot", level="hard") == "not_host"
    assert party.host.refused("add_bot", level="unbeatable") == "bad_level"
    bot = party.host.do("add_bot").room["members"][-1]
    assert bot["bot"] == "medium"
    assert len(party.host.do("remove", member=bot["member"]).room["members"]) == 3


def test_bots_stop_while_no_seated_person_is_there(daphne):
    with Party(daphne, size=1) as party:
        with_bots(party, "hard", "hard", bot_seconds=30).start()
        play_on(party.host, until=lambda shown: shown["turn"] != shown["you"])
        watcher = party.join(watch=True)
        party.host.close()
        seq = watcher.until(lambda it: it.round["paused"] == "empty").round["seq"]
        daphne.time_passes(600)
        assert watcher.sync().round["seq"] == seq
        party.host.connect()
        daphne.time_passes(60)
        assert watcher.sync().round["seq"] == seq + 1


def test_bots_play_on_after_a_kill(tmp_path):
    with Server(tmp_path) as server, Party(server, size=1) as party:
        with_bots(party, "hard", "medium", bot_seconds=30).start()
        before = play_on(party.host, until=lambda shown: shown["turn"] != shown["you"])
        server.kill()
        server.start()
        assert party.host.connect().round["seq"] == before["seq"]
        assert play_on(party.host.do("settings", bot_seconds=0))["over"]


def test_two_processes_make_each_bot_move_once(tmp_path):
    with Cluster(tmp_path) as cluster, cluster.party(size=2) as party:
        result = play_on(*with_bots(party, "hard", "easy").start().players)
        party.reach(result["seq"])
        log = party.host.get("rounds/1").json()["events"]
        assert sum(event["kind"] != "discard" for event in log) == result["seq"]
        for player in party.players:
            assert {event["n"]: event for event in log_of(player)} == dict(enumerate(log, 1))
        assert not any("Traceback" in server.output for server in cluster.servers)


@pytest.fixture
def dropped(daphne):
    """A room that minds seats, its opener who has just dropped, and the other two."""
    with Party(daphne) as party:
        party.host.do("settings", turn_seconds=120, bot_seconds=0, mind_seats=True)
        away = party.start().on_turn
        others = [each for each in party.players if each is not away]
        away.close()
        others[0].until(lambda it: not it.sees_online(away))
        yield away, others


def test_a_bot_minds_a_seat_until_its_person_is_back(dropped, daphne):
    away, others = dropped
    daphne.time_passes(8)
    (play,) = others[0].until(lambda it: it.round["seq"] == 1).round["events"]
    assert (play["seat"], play["stand_in"]) == (away.round["you"], True)
    away.connect()
    waiting = play_on(*others, until=lambda shown: shown["turn"] == away.round["you"])
    daphne.time_passes(60)
    assert away.sync().round["seq"] == waiting["seq"]


def test_a_minded_seat_earns_nothing_for_the_bots_win(dropped, daphne):
    away, others = dropped
    for each in others:
        each.shedding_move = lambda: {"action": "pass"}
    daphne.time_passes(8)
    score = play_on(*others)["scores"][away.round["you"]]
    assert score == {"parts": {"stand_in_went_out": 0}, "won": True}
    rows = others[0].get("leaderboard").json()["rows"]
    assert next(row["points"] for row in rows if row["member"] == away.member) == 0


def three_bots(seed, number=1):
    now = clock.now()
    deck = Bluff.shuffle(3, Random(seed))
    options = {"turn_seconds": 25}
    row = Round(
        pk=number,
        game="bluff",
        deck=deck,
        opener=0,
        options=options,
        started_at=now,
        clocks_set_at=now,
    )
    return LiveRound(row, [Seat(position=at, member_id=at + 1, bot="hard") for at in range(3)])


def test_thinking_time_varies_but_not_with_the_cards():
    def thinking(live):
        due, _ = Bots().next_due(live, BotPolicy(thinking_seconds=2))
        return due - live.row.started_at

    assert len({thinking(three_bots(seed)) for seed in range(20)}) == 1
    times = {thinking(three_bots(0, number)) for number in range(20)}
    assert len(times) == 20
    assert timedelta(seconds=1) <= min(times) < max(times) <= timedelta(seconds=3.4)


def crashes(sight, rng):
    raise KeyError(sight.view["hand"][0])


def cheats(sight, rng):
    return {"action": "play", "cards": sight.view["hand"], "rank": "K"}


@pytest.mark.parametrize(("bot", "failure"), [(crashes, "KeyError"), (cheats, "Refusal")])
def test_a_failing_bot_does_what_the_clock_would(bot, failure, monkeypatch, caplog):
    monkeypatch.setitem(Bluff.bots, "hard", bot)
    live = three_bots(0)
    (prompt,) = live.prompts
    move = Bots().draft(live, prompt, clock.now()).move
    assert (move.action, move.cause) == (prompt.default, Cause.BOT)
    assert caplog.messages == [f"A bot failed with {failure}"]
