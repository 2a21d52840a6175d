import json
import re
from collections import Counter

import pytest

from tests.support.players import points_of

pytestmark = pytest.mark.servers("daphne")


@pytest.mark.servers("daphne", "uvicorn")
def test_a_round_is_played_to_the_end_and_totalled(party):
    first = points_of(party.start().finish())
    second = points_of(party.start().finish())
    expected = dict(Counter(first) + Counter(second))
    assert sorted(first.values()) == [10, 10, 20]
    assert party.totals() == expected
    assert {row["member"]: row["points"] for row in party[1].room["totals"]} == expected


def test_each_socket_is_sent_its_own_cards_and_no_others(party):
    party.join(watch=True)
    party.start()
    dealt = [set(player.round["hand"] or []) for player in party.players]
    party.finish()
    assert [len(hand) for hand in dealt] == [17, 17, 17, 0]
    for player, hand in zip(party.players, dealt, strict=True):
        assert set(re.findall(r'"((?:10|[2-9AJQK])[SHDC])"', json.dumps(player.heard))) == hand


def test_a_watcher_sees_counts_the_log_and_the_showdown(party):
    watcher = party.join(watch=True)
    card = party.start().on_turn.round["hand"][0]
    party.move("play", cards=[card], rank=card[:-1])
    party.move("call")
    seen = watcher.round
    assert (seen["you"], seen["hand"], seen["prompt"]) == (None, None, None)
    assert sorted(seat["cards"] for seat in seen["seats"]) == [16, 17, 19]
    assert [(each["n"], each["cards"], each["lied"]) for each in seen["events"]] == [
        (2, [card], False)
    ]


def test_a_late_arrival_gets_the_whole_log_and_a_seat_at_the_next_deal(party):
    party.start().move()
    party.move()
    late = party.join()
    assert (late.round["you"], [event["n"] for event in late.round["events"]]) == (None, [1, 2])
    party.finish()
    party.start()
    assert (late.round["you"], len(late.round["hand"])) == (3, 13)


def test_only_connected_members_are_dealt_in(party):
    absent = party.join()
    party.sync()
    party.players.pop().close()
    party.host.until(lambda host: not host.sees_online(absent))
    assert len(party.start().host.round["seats"]) == 3


@pytest.mark.servers("daphne", "uvicorn")
def test_a_second_tab_has_the_same_seat_and_a_double_tap_lands_once(party):
    player = party.start().on_turn
    tab = player.second_tab()
    assert (tab.round["hand"], tab.round["prompt"]) == (
        player.round["hand"],
        player.round["prompt"],
    )
    move = {"prompt": player.round["prompt"]["id"], **player.shedding_move()}
    party.move()
    assert tab.refused("act", **move) == "stale_prompt"
    tab.close()
    assert player.sync().round["seq"] == 1
    assert player.sees_online(player)


def test_a_leaver_watches_until_asking_for_a_seat_again(party):
    leaver = party.join()
    party.start()
    leaver.do("leave")
    party.reach(1)
    assert (leaver.round["hand"], leaver.round["seats"][3]["left"]) == ([], True)
    party.finish()
    assert party.start()[3].round["you"] is None
    leaver.do("sit")
    party.finish()
    assert party.start()[3].round["you"] == 3


def test_leaving_a_table_of_three_ends_and_scores_the_round(party):
    party.start()[1].do("leave")
    party.reach(1)
    assert party.host.round["points"] == [10, 0, 10]
    assert sum(party.totals().values()) == 20


def test_no_chat_line_is_stored_or_logged(party, server):
    secret = "zebra-crossing-7"
    party.host.do("chat", text=secret)
    party.start()
    assert party[1].refused("chat", text=secret * 20) == "text_too_long"
    assert party[1].refused("chat", text=secret, phrase=secret) == "bad_message"
    party[1].do("chat", text=secret)
    party.finish()
    assert [each["text"] for each in party[2].heard if each["type"] == "chat"] == [secret] * 2
    # The database, its journal, any backups and the server's output.
    written = b"".join(path.read_bytes() for path in server.folder.rglob("*") if path.is_file())
    assert party.code.encode() in written
    assert secret.encode() not in written


def test_reactions_reach_the_table_but_not_without_limit(party):
    for _ in range(12):
        party[1].send("react", reaction="liar")
    assert party[1].next("error")["code"] == "too_fast"
    assert party[2].next("reaction") == {
        "type": "reaction",
        "member": party[1].member,
        "reaction": "liar",
    }
