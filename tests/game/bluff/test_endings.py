import pytest

from game.bluff import Bluff
from tests.game.bluff.positions import Position, three


def test_last_cards_leave_the_next_seat_only_call_or_pass():
    table = three().play("KS KH 2S", "K")
    assert table.asked == (1, ["pass", "call"])
    assert Bluff.points(table.state) is None


@pytest.mark.parametrize("let_go", [Position.passes, Position.time_out])
def test_letting_last_cards_go_ends_the_round(let_go):
    table = let_go(three().play("KS KH 2S", "K"))
    assert table.points == [20, 10, 5]
    assert [score.won for score in Bluff.points(table.state)] == [True, False, False]
    assert Bluff.prompts(table.state) == []


def test_a_right_call_on_last_cards_plays_on():
    table = three().play("KS KH 2S", "K").call()
    assert (table.hand(0), table.asked) == ("2S KS KH", (1, ["play"]))


def test_a_wrong_last_call_takes_the_pile_before_cards_are_counted():
    assert Position("KS KH", "3S", "4S 4H").play("KS KH", "K").call().points == [20, 5, 10]


@pytest.mark.parametrize(
    ("cards_left", "points"),
    [
        ((3, 3, 7), [10, 10, 0]),
        ((2, 5, 5), [10, 5, 5]),
        ((4, 4, 4), [10, 10, 10]),
        ((9, 1, 4), [0, 10, 5]),
    ],
)
def test_tied_seats_share_a_place_and_use_up_the_next(cards_left, points):
    table = Position("KS", *("2S " * count for count in cards_left))
    assert table.play("KS", "K").passes().points == [20, *points]


def test_each_right_call_is_worth_two_and_a_wrong_one_costs_nothing():
    table = Position("2S 2H", "KS", "4S 4H 4D", turn=0)
    table.play("2S", "K").call().play("KS", "K").call()
    assert [score.parts for score in Bluff.points(table.state)] == [
        {"fewest_cards": 10},
        {"went_out": 20, "right_calls": 2},
        {"second_fewest": 5},
    ]
