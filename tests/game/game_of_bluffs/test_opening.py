import pytest

from game.contract import Need
from game.game_of_bluffs.cards import DECK, points_of, suit_order
from tests.game.game_of_bluffs.positions import GAME, Round


def race(seats=4, **options):
    return Round(seats, drinks="alcohol_free", **options).lapse()


def test_the_deck_is_eight_suits_of_eight_and_a_wild_card():
    assert len(set(DECK)) == 65
    worth = {card: points_of(card) for card in DECK if card.startswith("rum") or card == "wild"}
    assert worth == {
        "rum:1": 11,
        "rum:10": 10,
        "rum:3": 9,
        "rum:6": 6,
        "rum:9": 3,
        "rum:5": 2,
        "rum:7": 1,
        "rum:2": 0,
        "wild": 0,
    }


@pytest.mark.parametrize(
    ("seats", "each", "aside"), [(4, 16, 1), (5, 13, 0), (6, 10, 5), (7, 9, 2), (8, 8, 1)]
)
def test_the_deal_sets_cards_aside_off_the_top(seats, each, aside):
    table = race(seats, first_hostess="lots")
    assert table.each("cards") == [each] * seats
    held = {card for seat in range(seats) for card in table.view(seat)["hand"]}
    assert held == set(table.deal.deck[aside:])


@pytest.mark.parametrize(
    ("led", "order"),
    [
        ("rum", "rum tequila sweet-wine vodka beer brandy gin whiskey"),
        ("brandy", "rum brandy gin whiskey tequila sweet-wine vodka beer"),
    ],
)
def test_suits_rank_from_the_life_suit_then_round_the_ring(led, order):
    assert suit_order("rum", led) == tuple(order.split())


def test_nobody_is_asked_for_anything_during_the_countdown():
    table = Round(drinks="alcohol_free")
    assert [table.prompt(seat) for seat in range(4)] == [None] * 4
    clock = table.prompt(0, "countdown")
    assert (clock.need, clock.seconds, clock.held_back) == (Need.OPTIONAL, 3, {"go": 3})


def test_the_first_done_is_hostess_and_the_deal_waits_for_the_rest():
    table = race().act(2, "done").act(0, "done").act(1, "done")
    assert (table.view(2)["hand"], table.each("cards")) == ([], [0] * 4)
    view = table.time_out(3).view()
    assert (view["hostess"], view["turn"], view["server"], view["dealer"]) == (2, 2, 3, 1)
    assert not table.told("deal")[0]["by_lot"]


def test_an_untapped_race_is_decided_by_lot():
    tables = [race(seed=seed).time_out(0, 1, 2, 3) for seed in range(30)]
    assert {table.view()["hostess"] for table in tables} == {0, 1, 2, 3}
    assert tables[0].told("deal")[0]["by_lot"]


def test_the_host_may_draw_lots_instead():
    tables = [race(seed=seed, first_hostess="lots") for seed in range(30)]
    assert {table.view()["turn"] for table in tables} == {0, 1, 2, 3}
    assert not tables[0].told("race")


def test_a_race_winner_who_sits_down_passes_the_title_left():
    table = race(5).act(2, "done").act(0, "done").leave(2).time_out(1, 3, 4)
    assert table.view()["turn"] == 3


def test_alcohol_needs_an_age_and_silence_means_water():
    table = Round()
    assert table.asked() == dict.fromkeys(range(4), "age")
    table.act(0, "confirm_age").act(1, "water").act(2, "confirm_age").time_out(3)
    assert table.each("water") == [False, True, False, True]
    assert table.view()["phase"] == "countdown"


def test_age_and_water_are_asked_once_and_remembered():
    table = Round().act(0, "confirm_age").act(1, "water")
    again = Round(memories={seat: GAME.memory(table.state, seat) for seat in range(4)})
    assert again.asked() == {2: "age", 3: "age"}
    assert again.each("water") == [False, True, False, False]


def test_bots_neither_confirm_an_age_nor_race():
    table = Round(bots=[1, 2, 3])
    assert table.asked() == {0: "age"}
    assert table.act(0, "confirm_age").lapse().asked() == {0: "race"}
