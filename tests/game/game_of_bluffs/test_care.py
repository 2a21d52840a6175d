import pytest

from game.game_of_bluffs import dues
from game.game_of_bluffs.state import Due
from tests.game.game_of_bluffs.positions import GAME, Round, gin_led

ADULTS = {seat: {"adult": True} for seat in range(4)}


def owing_six(**options):
    """Seat 1 owes six drinks when seat 0 leads the next trick."""
    return gin_led(**options).having(owes=[0, 6]).trick("gin:2").time_out(0)


@pytest.mark.parametrize(("limit", "served"), [("unlimited", 7), ("3", 3), ("1", 1)])
def test_a_serving_is_cut_to_the_limit_and_the_rest_is_not_owed(limit, served):
    table = owing_six(most_drinks=limit)
    assert (table.each("drinking"), table.each("owes")) == ([1, served, 1, 1], [0] * 4)
    assert table.each("dropped") == [0, 7 - served, 0, 0]
    assert table.told("drinks")[-1]["limited"] == ([1] if served < 7 else [])


@pytest.mark.parametrize(
    ("limit", "owes", "more"), [("unlimited", 6, 1), ("3", 1, 1), ("3", 2, 0), ("1", 0, 0)]
)
def test_a_choice_is_told_with_the_drinks_that_will_be_poured(limit, owes, more):
    table = gin_led(most_drinks=limit).having(owes=[0, owes]).state
    table = table.with_trick(dues=(Due(1, "caught", 0),))
    [*_, told] = dues.choose(table, 1, "drink").news
    assert (told["kind"], told["poured"]) == ("choice", more)


def test_a_player_sees_her_own_count_and_a_watcher_none():
    table = owing_six(most_drinks="3")
    assert [table.view(seat)["had"]["drinks"] for seat in range(4)] == [2, 4, 2, 2]
    assert table.view()["had"] is None


@pytest.mark.parametrize(("evening", "drinks"), [(1, 8), (2, 0)])
def test_the_count_lasts_the_evening(evening, drinks):
    memories = {1: GAME.memory(owing_six(evening=1).state, 1)}
    assert Round(memories=memories, evening=evening).view(1)["had"]["drinks"] == drinks


def test_water_is_offered_as_the_alcohol_mounts_until_she_takes_it():
    table = owing_six(drinks="classic", memories=ADULTS)
    assert table.view(1)["had"] == {"drinks": 8, "alcoholic": 8, "water_offer": 1}
    assert table.view(2)["had"]["water_offer"] == 0
    assert table.act(1, "water", "glass").view(1)["had"]["water_offer"] == 0


def test_water_and_soft_drinks_are_counted_but_bring_no_offer():
    on_water = owing_six(drinks="classic", memories=ADULTS | {1: {"water": True}})
    for table in (on_water, owing_six()):
        assert table.view(1)["had"] == {"drinks": 8, "alcoholic": 0, "water_offer": 0}


def test_the_log_says_who_was_served_water():
    served = owing_six(drinks="classic", memories=ADULTS | {1: {"water": True}}).told("drinks")[0]
    assert served["water"] == [1]
    assert GAME.narrate(served, "ABCD") == "Drinks of gin: A 1, B 1 (water), C 1, D 1."


def test_nobody_is_served_alcohol_while_her_age_is_still_being_asked():
    table = gin_led(bots=[1, 2]).act(0, "propose", "swap", set="classic")
    table.act(3, "swap_vote", "swap_vote", option="yes").act(0, "confirm_age", "age")
    table.act(3, "play", "card", card="gin:2").lapse().time_out(0)
    assert table.told("drinks")[-1]["water"] == [3]


def test_two_suits_with_one_drink_are_told_apart():
    table = gin_led(voted={"drinks": ["chai", "cola", "juice", *["soda"] * 4, "juice"]})
    told = [(each["drink"], each["twin"]) for each in table.told("play")]
    assert told == [("juice", 1), ("juice", 2), ("juice", 2)]
    assert table.view()["twins"]["vodka"] == 2
    assert "twin" not in table.play("beer:2").told("play")[-1]
