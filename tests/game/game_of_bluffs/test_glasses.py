import pytest

from game.game_of_bluffs.menu import ALCOHOLIC
from tests.game.game_of_bluffs.positions import GAME, Round, gin_led


def agree(table, *seats):
    for seat in seats:
        table.act(seat, "swap_vote", "swap_vote", option="yes")
    return table


def propose(table, **proposal):
    return table.act(0, "propose", "swap", **proposal)


def test_water_needs_no_vote_and_changes_nothing_else():
    table = gin_led()
    before, turn = table.view(), table.prompt(3)
    before["seats"][3]["water"] = True
    assert table.act(3, "water", "glass").view() == before
    assert table.prompt(3) == turn
    assert not table.act(3, "own_glass", "glass").each("water")[3]


def test_going_back_to_alcohol_needs_an_age():
    table = Round().time_out(0)
    assert table.refused(table.prompt(0, "glass"), action="own_glass") == "bad_choice"
    assert not table.act(0, "confirm_age", "glass").each("water")[0]


def test_a_unanimous_vote_swaps_a_drink_while_play_goes_on():
    table = gin_led()
    turn = table.prompt(3)
    agree(propose(table, suit="gin", drink="water"), 1, 2)
    assert (table.prompt(3), table.view()["drink"]) == (turn, "lemonade")
    assert agree(table, 3).view()["drink"] == "water"


@pytest.mark.parametrize("option", ["no", "abstain"])
def test_one_no_or_abstention_fails_it(option):
    table = agree(propose(gin_led(), suit="gin", drink="water"), 1)
    table.act(2, "swap_vote", "swap_vote", option=option)
    assert (table.view()["swap"], table.view()["drink"]) == (None, "lemonade")


def test_a_time_out_or_sitting_down_abstains():
    table = propose(gin_led(), suit="gin", drink="water")
    assert table.prompt(1, "swap_vote").default["option"] == "abstain"
    assert not table.leave(1).told("swap")[0]["passed"]


def test_the_alcohol_free_set_renames_all_eight_and_needs_no_age():
    table = agree(propose(Round(), set="alcohol_free"), 1, 2, 3)
    drinks = set(table.view()["drinks"].values())
    assert (len(drinks), drinks & set(ALCOHOLIC)) == (8, set())
    assert table.view()["phase"] == "countdown"


def test_swapping_alcohol_in_asks_for_ages():
    table = agree(propose(gin_led(), suit="gin", drink="cider"), 1, 2, 3)
    assert all(table.prompt(seat, "age") for seat in range(4))


@pytest.mark.parametrize(
    "proposal", [{"suit": "gin", "drink": "lemonade"}, {"suit": "gin", "drink": "<b>"}, {"set": []}]
)
def test_a_swap_must_be_a_change_and_on_the_menu(proposal):
    table = gin_led()
    assert table.refused(table.prompt(0, "swap"), action="propose", **proposal) == "bad_swap"


def test_the_room_is_told_what_is_on_the_table_and_hands_it_back():
    table = gin_led()
    assert GAME.voted(table.state) == {"drinks": "alcohol_free"}
    voted = GAME.voted(agree(propose(table, suit="gin", drink="cider"), 1, 2, 3).state)
    assert Round(voted=voted).view()["drinks"] == table.view()["drinks"]
    agree(propose(table, set="classic"), 1, 2, 3)
    assert GAME.voted(table.state) == {"drinks": "classic"}


@pytest.mark.parametrize("drinks", [["cola"] * 7, ["absinthe"] * 8])
def test_a_list_that_the_menu_cannot_serve_gives_way_to_the_hosts_set(drinks):
    assert Round(voted={"drinks": drinks}).view()["drinks"]["gin"] == "gin"


def test_only_the_first_version_takes_the_drinks_from_memories():
    table = agree(propose(gin_led(version=1), suit="gin", drink="cider"), 1, 2, 3)
    memories = {seat: GAME.memory(table.state, seat) for seat in range(3)}

    def gin(version, drinks):
        return Round(memories=memories, version=version, drinks=drinks).view()["drinks"]["gin"]

    assert (gin(1, "alcohol_free"), gin(1, "classic")) == ("cider", "gin")
    assert gin(2, "alcohol_free") == "lemonade"


def test_bots_have_no_say():
    table = propose(gin_led(bots=[1, 2, 3]), suit="gin", drink="water")
    assert table.view()["drink"] == "water"
