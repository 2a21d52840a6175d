import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.players import Party
from tests.support.servers import HTTP

pytestmark = pytest.mark.servers("daphne")


def test_only_the_host_has_the_hosts_powers(party):
    guest, target = party[1], party[2].member
    attempts = [
        guest.refused("start"),
        guest.refused("settings", mode="door"),
        guest.refused("remove", member=target),
        guest.refused("readmit", member=target),
        guest.refused("hand_over", member=target),
    ]
    party.start().host.do("pause")
    attempts += [guest.refused("pause"), guest.refused("resume")]
    assert attempts == ["not_host"] * 7


def test_a_round_needs_three_players_and_no_round_under_way(server):
    with Party(server, size=2) as party:
        party.join(watch=True)
        assert party.host.refused("start") == "too_few_players"
        party.join()
        assert party.start().host.refused("start") == "round_in_progress"


def test_settings_reach_everyone_and_a_bad_one_changes_none(party):
    party.host.do("settings", mode="door", turn_seconds=40, locked=True)
    assert party.host.refused("settings", turn_seconds=60, mode="near") == "bad_mode"
    assert party.host.refused("settings", turn_seconds=4) == "bad_turn_seconds"
    assert party.host.refused("settings", turn_seconds=121) == "bad_turn_seconds"
    assert party.start().host.refused("settings", turn_seconds=10) == "round_in_progress"
    expected = {"mode": "door", "turn_seconds": 40, "locked": True}
    assert party[1].room["settings"].items() >= expected.items()
    assert party[1].round["clocks"][0]["ms_total"] == 40_000


def test_the_hosts_pause_stops_clocks_and_moves(party, server):
    party.start().host.do("pause")
    server.time_passes(600)
    player = party.on_turn.sync()
    move = {"prompt": player.round["prompt"]["id"], **player.shedding_move()}
    assert (player.round["paused"], player.refused("act", **move)) == ("host", "paused")
    party.host.do("resume")
    assert player.do("act", **move).round["seq"] == 1


@pytest.mark.servers("daphne", "uvicorn")
def test_a_removed_player_loses_seat_socket_and_token(party):
    removed = party.join()
    party.start().host.do("remove", member=removed.member)
    assert removed.next("error")["code"] == "removed"
    with pytest.raises(ConnectionClosed):
        removed.receive()
    with pytest.raises(InvalidStatus):
        removed.connect()
    assert removed.get("leaderboard").status_code == 403
    assert party.host.round["seats"][3]["left"]
    assert len(party.host.room["members"]) == 3


def test_any_host_lets_a_removed_player_back_with_their_token_and_points(party):
    party.start().finish()
    totals, host, removed = party.totals(), party[1], party[2]
    party.host.do("hand_over", member=host.member)
    host.do("remove", member=removed.member)
    assert [each["name"] for each in host.room["removed"]] == ["Chitra"]
    assert party[0].sync().room["removed"] == []
    assert host.do("readmit", member=removed.member).room["removed"] == []
    assert host.refused("readmit", member=removed.member) == "not_removed"
    assert (removed.connect().room["you"], party.totals()) == (removed.member, totals)


def test_the_host_cannot_reach_into_another_room(party, server):
    with Party(server, size=1) as other:
        assert party.host.refused("remove", member=other.host.member) == "no_such_member"
        stranger = other.join()
        other.host.do("remove", member=stranger.member)
        assert party.host.refused("readmit", member=stranger.member) == "not_removed"
        assert party.host.refused("hand_over", member=10**30) == "no_such_member"
        assert party.host.refused("remove", member=party.host.member) == "cannot_remove_self"


def test_hosting_can_be_handed_over(party):
    party.host.do("hand_over", member=party[2].member)
    assert party.host.refused("start") == "not_host"
    assert party[2].do("start").round["number"] == 1


def test_after_thirty_seconds_away_hosting_passes_to_the_next_connected_member(party, server):
    party.sync()
    party.host.close()
    party[1].close()
    heir = (
        party[2]
        .sync()
        .until(lambda it: not it.sees_online(party[0]) and not it.sees_online(party[1]))
    )
    server.time_passes(15)
    assert heir.sync().room["host"] == party.host.member
    server.time_passes(15)
    assert heir.sync().room["host"] == heir.member


def test_a_host_who_comes_back_in_time_stays_host(party, server):
    party.host.close()
    party[1].until(lambda it: not it.sees_online(party.host))
    server.time_passes(15)
    party.host.connect()
    server.time_passes(60)
    assert party[1].sync().room["host"] == party.host.member


def test_an_open_table_forgets_the_last_hand_of_a_member_whom_the_host_lets_in(party, server):
    party.start().finish()
    loser = next(player for player in party.players[1:] if player.round["hand"])
    cookies = {"Cookie": f"mandli_device=new-phone; csrftoken={'x' * 32}", "X-CSRFToken": "x" * 32}
    HTTP.post(f"{server.url}/r/{party.code}/claim/", data={"member": loser.member}, headers=cookies)
    (claim,) = party.host.until(lambda host: host.room["claims"]).room["claims"]
    party.host.do("answer_claim", claim=claim["claim"], approve=True)
    loser.close()
    loser.token = "new-phone"
    assert (loser.connect().room["you"], loser.round["hand"]) == (loser.member, [])
