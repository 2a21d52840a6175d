import pytest

from game.game_of_bluffs.deal import OPTIONS
from tests.game.game_of_bluffs.positions import GAME, finish, gin_led, last_trick, later_trick


def test_the_presets_take_the_first_and_the_last_value_of_each_table_rule():
    assert GAME.presets["traditional"] == {
        "length": "night",
        "next_hostess": "named",
        "life_suit_lead": "bluffable",
        "trick": "points_first",
        "losing": "both",
    }
    assert GAME.presets["quick_deal"] == {
        key: OPTIONS[key][0] for key in GAME.presets["traditional"]
    }


def won_by_seat_0(**having):
    return gin_led(next_hostess="named").having(**having).trick("gin:2")


def test_the_winner_names_the_hostess_who_gets_the_positive_but_not_the_card_points():
    table = won_by_seat_0()
    assert (table.asked(), table.offered(0, "seat")) == ({0: "name"}, [1, 2, 3, 0])
    assert table.each("positives") == [0, 0, 0, 0]
    table.act(0, "name", seat=2)
    assert (table.asked(), table.view()["hostess"]) == ({2: "card"}, 2)
    assert (table.each("positives"), table.each("card_points")) == ([0, 0, 1, 0], [12, 0, 0, 0])


def test_a_time_out_names_herself():
    table = won_by_seat_0().time_out(0)
    assert (table.asked(), table.each("positives")) == ({0: "card"}, [1, 0, 0, 0])


def test_someone_who_has_sat_down_cannot_be_named():
    table = won_by_seat_0().leave(2)
    assert table.refused(table.prompt(0), action="name", seat=2) == "bad_choice"


def test_a_winner_who_sits_down_names_nobody_and_the_title_goes_left():
    table = won_by_seat_0().leave(0)
    assert (table.asked(), table.each("positives")[1:]) == ({1: "card"}, [0, 0, 0])


def test_it_is_the_one_named_who_may_reconsider_a_negative():
    table = won_by_seat_0(negatives=[1, 0, 1, 0]).act(0, "name", seat=2)
    assert table.asked() == {2: "reconsider"}


def test_being_named_does_not_reopen_a_negative_of_the_same_trick():
    table = gin_led(next_hostess="named").accuse(3, 2).trick("gin:2")
    assert table.asked() == {0: "name", 3: "wrong"}
    assert table.choose(3, "drink", "keep").act(0, "name", seat=3).asked() == {3: "card"}


@pytest.mark.parametrize(("named", "unearned"), [(0, [1, 0, 0, 0]), (1, [0, 0, 0, 0])])
def test_a_stand_ins_trick_earns_room_points_only_for_somebody_else(named, unearned):
    table = last_trick(next_hostess="named").act(0, "play", card="gin:1", minded=True)
    table.trick("gin:10", "gin:3", "gin:2").act(0, "name", seat=named)
    assert table.each("unearned") == unearned


def test_after_the_last_trick_the_one_named_asks_the_question():
    assert finish(last_trick(next_hostess="named")).act(0, "name", seat=3).asked() == {3: "ask"}


def test_the_winner_keeps_the_right_to_the_wild_card_and_plays_it_on_her_turn():
    hands = "gin:1 wild rum:1", "gin:10 beer:1 beer:2", "gin:3 beer:3 beer:5", "gin:2 beer:6 beer:7"
    table = finish(later_trick(*hands, next_hostess="named")).act(0, "name", seat=3).play("beer:6")
    table.play("wild", advantage="no_drinks")
    assert not table.view()["trick"]["plays"][1]["accusable"]
    table.trick("beer:2", "beer:5")
    assert (table.view()["trick"]["led"], table.each("dry")[0]) == ("beer", True)
    assert (table.told("trick")[-1]["seat"], table.told("trick")[-1]["points"]) == (3, 8)


def test_being_named_gives_no_right_to_the_wild_card():
    hands = "gin:1 rum:1", "gin:10 wild beer:1", "gin:3 beer:3", "gin:2 beer:6"
    table = finish(later_trick(*hands, next_hostess="named")).act(0, "name", seat=1)
    assert table.offered(1, "card") == ["beer:1"]


@pytest.mark.parametrize(
    ("rule", "cards"), [("enforced", ["rum:2"]), ("bluffable", ["beer:1", "rum:2"])]
)
def test_what_may_be_played_on_a_life_suit_lead(rule, cards):
    table = later_trick("rum:1", "rum:2 beer:1", "gin:3", "gin:2", life_suit_lead=rule).play(
        "rum:1"
    )
    assert table.offered(1, "card") == cards
    assert table.prompt(1).offer["must_follow"] is (rule == "enforced")
    assert table.prompt(1).default["card"] == "rum:2"


def test_a_bluffable_life_suit_lead_can_be_accused():
    table = later_trick("rum:1", "rum:2 beer:1", "gin:3", "gin:2", life_suit_lead="bluffable")
    table.play("rum:1", "beer:1", "gin:3").accuse(0, 1).accuse(0, 2)
    assert [each["bluff"] for each in table.told("accusation")] == [True, False]


@pytest.mark.parametrize(
    ("cards", "winner"),
    [
        ("gin:3 gin:10 beer:1 vodka:2", 2),
        ("gin:1 beer:1 rum:2 vodka:1", 2),
        ("gin:1 rum:2 beer:1 rum:7", 3),
        ("gin:2 beer:1 whiskey:1 vodka:1", 1),
        ("gin:1 beer:1 whiskey:1 vodka:1", 0),
    ],
)
def test_with_points_first_only_the_life_suit_beats_the_most_points(cards, winner):
    table = later_trick(*cards.split(), trick="points_first").trick(*cards.split())
    assert table.told("trick")[0]["seat"] == winner


def test_a_tie_of_points_is_counted_from_the_hostess_and_not_from_seat_0():
    table = later_trick("beer:1", "vodka:2", "gin:2", "whiskey:1", trick="points_first")
    table.changed(hostess=2).trick("gin:2", "whiskey:1", "beer:1", "vodka:2")
    assert table.told("trick")[0]["seat"] == 3


def two_losers(**options):
    """Seat 2 is first out, and seat 3 has the fewest positives."""
    return finish(last_trick(losing="both", **options).having(positives=[3, 2, 5, 1]))


def see_it_through(table, loser):
    table.act(0, "ask").time_out(loser, loser)
    return table.time_out(*table.asked()).act(0, "done")


def test_by_both_ways_two_lose_and_each_answers_first_out_first():
    table = two_losers()
    told = [(each["seat"], each["rule"]) for each in table.told("loser")]
    assert told == [(2, "first_out"), (3, "fewest_positives")]
    assert see_it_through(table, 2).view()["question"]["loser"] == 3
    assert see_it_through(table, 3).points() == [4, 2, 0, 0]


def test_one_who_loses_both_ways_answers_once():
    table = finish(last_trick(losing="both").having(positives=[3, 2, 1, 5]))
    assert [each["rule"] for each in table.told("loser")] == ["both"]
    assert see_it_through(table, 2).points() == [4, 2, 0, 5]


def test_the_second_question_is_asked_when_the_first_is_skipped():
    for table, why in ((two_losers(bots=[2]), "bot"), (two_losers().leave(2), "sat_down")):
        assert [each["skipped"] for each in table.view()["questions"]] == [why, None]
        assert (table.asked(), table.view()["question"]["loser"]) == ({0: "ask"}, 3)


def test_a_hostess_who_loses_one_way_still_asks_the_other_loser():
    table = finish(last_trick(losing="both").having(positives=[0, 6, 5, 2]))
    assert [(each["seat"], each["asker"]) for each in table.told("loser")] == [(2, 0), (0, 1)]
