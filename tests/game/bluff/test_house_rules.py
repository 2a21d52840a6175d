from random import Random

import pytest

from game.bluff import Bluff
from game.bluff.cards import DECK, RANKS
from game.contract import Deal, Need
from game.refusal import Refusal
from tests.game.bluff.positions import Position, four, three


def refusal(move, *args, **kwargs):
    with pytest.raises(Refusal) as refused:
        move(*args, **kwargs)
    return refused.value.code


def offers(table):
    return {seat: prompt.offer["actions"] for seat, prompt in table.prompts.items()}


class TestAnyoneMayCall:
    @pytest.fixture
    def table(self):
        return four(anyone_may_call=True)

    def test_every_other_seat_may_call_and_the_next_waits_to_play(self, table):
        table.play("2S", "K")
        assert offers(table) == {1: ["play", "pass", "call"], 2: ["call"], 3: ["call"]}
        assert table.prompt.held_back == {"play": 3, "pass": 3}
        assert (table.prompts[3].need, table.prompts[3].seconds) == (Need.CHANCE, None)
        assert refusal(table.answer, by=3, action="pass") == "only_call"

    def test_a_right_caller_opens_and_scores(self, table):
        table.play("2S", "K").call(by=3)
        assert (offers(table), table.hand(0)) == ({3: ["play"]}, "2S KS KH")
        assert table.state.seats[3].right_calls == 1

    def test_a_wrong_caller_takes_the_pile(self, table):
        table.play("KS", "K").call(by=2)
        assert (offers(table), table.hand(2)) == ({0: ["play"]}, "4S 4H 4D 4C KS")

    def test_a_pass_shuts_the_window(self, table):
        table.play("2S", "K").passes()
        assert (offers(table), table.prompt.held_back) == ({2: ["play", "pass"]}, {})

    def test_a_call_meant_for_one_play_cannot_land_on_the_next(self, table):
        before = table.play("2S", "K").prompts[3].key
        assert table.play("3S", "K").prompts[3].key != before

    def test_the_window_outlasts_the_next_seat_leaving_but_not_the_claimant(self):
        table = Position("KS 2S", "3S", "4S", "5S", "6S", anyone_may_call=True).play("2S", "K")
        before = table.prompts[3].key
        assert table.leave(1).prompts[3].key == before
        assert offers(table.leave(0)) == {2: ["play", "pass"]}

    def test_last_cards_wait_for_everyone_in_any_order(self, table):
        keys = {seat: each.key for seat, each in table.play("KS KH 2S", "K").prompts.items()}
        table.answer(by=3, action="pass").passes()
        assert (offers(table), table.prompt.key) == ({2: ["pass", "call"]}, keys[2])
        assert table.time_out().points[0] == 20

    def test_last_cards_can_be_caught_after_the_next_seat_has_passed(self, table):
        table.play("KS KH 2S", "K").passes().call(by=3)
        assert (table.hand(0), offers(table)) == ("2S KS KH", {3: ["play"]})

    def test_last_cards_win_when_the_only_seat_yet_to_pass_leaves(self, table):
        assert table.play("KS KH 2S", "K").passes(2).leave(3).points == [20, 10, 5, 0]

    def test_last_cards_win_when_the_table_breaks_up_after_a_pass(self):
        assert three(anyone_may_call=True).play("KS KH 2S", "K").passes().leave(1).points[0] == 20


class TestRanksInSequence:
    @pytest.fixture
    def table(self):
        return four(ranks_in_sequence=True)

    def test_ranks_start_at_the_ace_and_wrap(self):
        table = Position(*(" ".join(DECK[seat::3]) for seat in range(3)), ranks_in_sequence=True)
        for _ in range(15):
            table.time_out()
        assert [event["rank"] for event in table.events] == [*RANKS, "A", "2"]

    def test_they_run_on_across_piles(self, table):
        table.play("KS", "A").call()
        assert (table.prompt.offer["ranks"], table.view()["due"]) == (["2"], "2")

    def test_no_other_rank_and_no_passing(self, table):
        assert refusal(table.play, "KS", "K") == "wrong_rank"
        assert table.play("KS", "A").asked == (1, ["play", "call"])
        assert refusal(table.passes) == "no_passing"

    def test_a_time_out_plays_the_due_rank_or_else_the_lowest_card(self):
        table = Position("5S KS", "AS 2H 2D", "3S", ranks_in_sequence=True).time_out().time_out()
        assert (table.hand(0), table.hand(1)) == ("KS", "AS 2D")

    def test_a_time_out_lets_last_cards_go(self, table):
        assert table.play("KS KH 2S", "A").time_out().points[0] == 20

    def test_a_leavers_play_is_played_on(self, table):
        assert table.play("KS", "A").leave(0).asked == (1, ["play"])


@pytest.mark.parametrize(("seats", "bigger", "most"), [(6, True, 8), (5, True, 4), (6, False, 4)])
def test_bigger_plays_need_two_decks(seats, bigger, most):
    table = three()
    options = {"turn_seconds": 25, "bigger_plays": bigger}
    table.state = Bluff.start(Deal(seats, Bluff.shuffle(seats, Random(1)), 0, options))
    hand = table.view(0)["hand"]
    assert refusal(table.play, " ".join(hand[: most + 1]), "K") == "bad_card_count"
    assert table.play(" ".join(hand[:most]), "K").events[0]["count"] == most


class TestAMindedSeat:
    def test_earns_nothing_for_the_bots_call(self):
        table = three().play("2S", "K").call(stand_in=True)
        assert table.play("3S 3H 3D", "3").passes().points[1] == 20

    def test_earns_nothing_for_the_bots_win(self):
        assert three().play("KS KH 2S", "K", stand_in=True).passes().points == [0, 10, 5]

    def test_keeps_a_win_that_its_person_came_back_for(self):
        table = three().play("2S", "K", stand_in=True).passes(2)
        assert table.play("KS KH", "K").call().points[0] == 20
