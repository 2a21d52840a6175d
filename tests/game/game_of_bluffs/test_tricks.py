import pytest

from tests.game.game_of_bluffs.positions import first_trick, later_trick

HANDS = (
    "rum:3 gin:3 beer:3 beer:5",
    "rum:1 gin:10 vodka:1",
    "gin:1 whiskey:2 brandy:1",
    "rum:2 gin:2 tequila:1",
)


def accusable(table):
    return [play["seat"] for play in table.view()["trick"]["plays"] if play["accusable"]]


def test_the_first_card_fixes_the_life_suit_for_the_round():
    table = first_trick(*HANDS).trick("gin:3", "gin:10", "gin:1", "gin:2").play("brandy:1")
    assert table.view()["life"] == "gin"
    assert table.view()["trick"]["order"][:3] == ["gin", "brandy", "whiskey"]


def test_the_winner_takes_the_points_a_positive_and_the_title():
    table = later_trick(*HANDS).trick("gin:3", "gin:10", "gin:1", "gin:2")
    assert table.each("card_points") == [0, 0, 30, 0]
    assert table.each("positives") == [0, 0, 1, 0]
    view = table.view()
    assert (view["hostess"], view["turn"], view["server"], view["dealer"]) == (2, 2, 3, 1)


@pytest.mark.parametrize(
    ("cards", "winner"),
    [
        ("gin:3 gin:10 gin:1 rum:2", 3),
        ("gin:3 vodka:1 whiskey:2 tequila:1", 0),
        ("gin:3 rum:1 gin:1 rum:2", 1),
    ],
)
def test_the_best_suit_wins_and_within_it_the_most_points(cards, winner):
    table = later_trick(*HANDS).play(*cards.split())
    assert table.view()["trick"]["winning"] == table.lapse().view()["hostess"] == winner


def test_off_suit_in_the_first_trick_draws_from_the_hostess_and_owes_a_drink():
    table = first_trick(*HANDS).play("rum:3", "vodka:1", "brandy:1", "rum:2")
    assert accusable(table) == [1, 2]
    assert table.each("cards") == [3, 2, 2, 2]
    assert table.lapse().each("cards") == [1, 3, 3, 2]
    assert table.time_out(0).each("drinking") == [1, 2, 2, 1]
    assert table.each("owes") == [0] * 4


def test_a_led_life_suit_must_be_followed_and_cannot_be_accused():
    table = later_trick(*HANDS).play("rum:3")
    assert table.offered(1, "card") == ["rum:1"]
    assert table.refused(table.prompt(1), action="play", card="gin:10") == "must_follow"
    assert accusable(table.play("rum:1", "gin:1")) == []


def test_any_other_lead_may_be_ignored_at_the_risk_of_an_accusation():
    table = later_trick(*HANDS).play("gin:3")
    offer = table.prompt(1).offer
    assert offer["consequences"] == {"rum:1": "bluff", "vodka:1": "bluff"}
    assert offer["ahead"] == ["gin:10", "rum:1"]
    assert accusable(table.play("vodka:1")) == [1]


def test_leading_the_life_suit_gives_the_title_to_the_most_card_points():
    table = later_trick(*HANDS).having(card_points=[50, 5, 20, 9]).play("rum:3")
    assert (table.view()["hostess"], table.view()["turn"]) == (2, 1)
    assert table.each("positives") == [0, 0, 1, 0]
    assert table.each("drinking") == [1, 1, 1, 1]
    table.trick("rum:1", "gin:1", "rum:2").play("gin:10")
    assert table.each("drinking") == [0, 1, 1, 1]


def test_a_tie_for_the_title_goes_to_the_nearest_after_the_hostess():
    table = later_trick(*HANDS).changed(hostess=1).having(card_points=[9, 0, 3, 9])
    assert table.play("rum:1").view()["hostess"] == 3


def test_a_hostess_with_only_the_life_suit_has_to_give_up_her_title():
    table = later_trick("rum:3 rum:5", *HANDS[1:])
    assert set(table.prompt(0).offer["consequences"].values()) == {"gives_up"}
    assert table.time_out(0).told("title")[0]["given_up"]


def test_everyone_has_one_drink_of_the_suit_led_plus_what_she_owes_unless_excused():
    table = later_trick(*HANDS, drinks="classic", memories={n: {"adult": True} for n in range(4)})
    table.having(owes=[0, 2, 2, 0], excused=[False, False, True, False]).play("beer:3")
    (served,) = table.told("drinks")
    assert (served["drink"], served["counts"]) == ("beer", [1, 3, 0, 1])


@pytest.mark.parametrize(
    ("hand", "played"),
    [
        ("gin:1 gin:6 beer:2 wild", "gin:6"),
        ("vodka:1 beer:7 wild", "beer:7"),
        ("vodka:1 wild", "vodka:1"),
        ("wild", "wild"),
    ],
)
def test_a_time_out_follows_low_else_plays_the_lowest_and_the_wild_card_last(hand, played):
    table = later_trick("gin:3", hand, "rum:1", "rum:2").play("gin:3").time_out(1)
    assert table.told("play")[-1]["card"] == played


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ({"action": "play", "card": "rum:1"}, "card_not_held"),
        ({"action": "play", "card": "rum:4"}, "bad_card"),
        ({"action": "play", "card": ["rum:3"]}, "bad_card"),
        ({"action": "play"}, "bad_card"),
        ({"action": "play", "card": "rum:3", "advantage": "no_drinks"}, "no_advantage"),
        ({"action": "accuse", "seat": 1}, "cannot_accuse"),
        ({"action": "leave"}, "bad_choice"),
        ({"action": {}}, "bad_choice"),
        ({}, "bad_choice"),
    ],
)
def test_a_bad_answer_is_refused_with_its_reason(answer, code):
    table = later_trick(*HANDS)
    assert table.refused(table.prompt(0), **answer) == code
