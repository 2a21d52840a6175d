import pytest

from tests.support.cluster import Cluster
from tests.support.players import Party

pytestmark = pytest.mark.servers("daphne")


@pytest.fixture
def four(server):
    with Party(server, size=4) as party:
        party.host.do("settings", turn_seconds=120, options={"anyone_may_call": True})
        yield party


def opened(party):
    """Play one card. Gives the other three seats, in playing order."""
    opener = party.start().on_turn
    party.move("play", cards=opener.round["hand"][:1], rank="K")
    return [party[(opener.round["you"] + step) % 4] for step in (1, 2, 3)]


def test_the_room_remembers_its_rules_and_each_round_keeps_its_own(party):
    assert not any(party.host.room["settings"]["options"].values())
    party.host.do("settings", options={"ranks_in_sequence": True})
    assert party[1].sync().room["settings"]["options"]["ranks_in_sequence"]
    assert party.start().on_turn.round["prompt"]["ranks"] == ["A"]
    assert party.host.refused("settings", options={"bigger_plays": True}) == "round_in_progress"
    party[2].do("leave")
    party.host.do("settings", options={"ranks_in_sequence": False})
    assert party.host.get("rounds/1").json()["options"]["ranks_in_sequence"]


def assert_one_call_counted(four, callers):
    for caller in callers:
        caller.send("ping")
    for caller in callers:
        while caller.receive()["type"] != "pong":
            pass
    four.reach(2)
    (showdown,) = four.host.round["events"]
    errors = {
        each.round["you"]: [heard["code"] for heard in each.heard if heard["type"] == "error"]
        for each in callers
    }
    assert errors.pop(showdown["caller"]) == []
    assert (list(errors.values()), four.host.round["seq"]) == ([["stale_prompt"]], 2)


def test_two_calls_at_once_have_one_winner(four):
    _, *callers = opened(four)
    for caller in callers:
        caller.act("call")
    assert_one_call_counted(four, callers)


def test_so_do_two_that_reach_the_database_together_from_two_processes(tmp_path):
    with Cluster(tmp_path) as cluster, cluster.party() as four:
        four.host.do("settings", turn_seconds=120, options={"anyone_may_call": True})
        _, *callers = opened(four)
        with cluster.holding("rooms_move", until_waiting=2):
            for caller in callers:
                caller.act("call")
        assert_one_call_counted(four, callers)


def test_the_next_seat_waits_three_seconds_to_shut_the_window(four, server):
    following, other, _ = opened(four)
    prompt, chance = following.round["prompt"], other.round["prompt"]
    assert 0 < prompt["wait_ms"]["pass"] <= 3000
    assert [clock["seat"] for clock in other.round["clocks"]] == [following.round["you"]]
    server.time_passes(-60)  # So that a slow machine cannot use up the wait.
    assert following.refused("act", prompt=prompt["id"], action="pass") == "too_soon"
    server.time_passes(63)
    following.act("pass")
    four.reach(2)
    assert other.refused("act", prompt=chance["id"], action="call") == "stale_prompt"


def test_last_cards_win_when_the_clock_runs_out_on_those_yet_to_pass(four, server):
    opener = four.start().on_turn
    while opener.round["hand"]:
        seat = four[opener.round["turn"]]
        seat.act(**seat.shedding_move() if seat is opener else {"action": "pass"})
        four.reach(seat.round["seq"] + 1)
        if seat is opener:
            server.time_passes(3)
    assert len(opener.round["clocks"]) == 3
    four.move("pass")
    assert not opener.round["over"]
    server.time_passes(120)
    assert opener.until(lambda it: it.round["over"]).round["points"][opener.round["you"]] == 20
