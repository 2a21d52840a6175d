"""What the table is given to explain itself with."""

import pytest

from tests.game.game_of_bluffs.positions import GAME, finish, gin_led, last_trick, later_trick
from tests.game.game_of_bluffs.test_endings import all_out, answered, vote


def question(table):
    return table.view()["question"]


def test_nobody_is_in_danger_for_having_played_first():
    assert gin_led(losing="both").each("danger") == [[], [], [], []]


def test_danger_follows_the_ways_of_losing_in_force():
    table = last_trick(losing="both").having(positives=[1, 1, 1, 0]).play("gin:1")
    assert table.each("danger") == [[], [], ["first_out"], ["fewest_positives"]]
    assert last_trick().having(positives=[1, 1, 1, 0]).each("danger") == [[], [], ["first_out"], []]


def test_the_two_ways_together_never_put_the_whole_table_in_danger():
    table = last_trick(losing="both").having(positives=[0, 0, 3, 0])
    assert table.each("danger") == [[], [], ["first_out"], []]


def test_the_positives_that_count_allow_for_the_negatives_held():
    table = last_trick(losing="fewest_positives").having(positives=[1, 2, 1, 1], negatives=[0, 2])
    assert table.each("counting") == [3, 2, 3, 3]
    assert table.each("danger")[1] == ["fewest_positives"]
    assert finish(table).each("counting") == table.each("positives") == [4, 2, 3, 3]


@pytest.mark.parametrize(
    ("position", "having", "decided_by", "tied"),
    [
        (last_trick, {}, "cards", []),
        (all_out, {"positives": [2, 2, 1, 2]}, "positives", [0, 1, 3]),
        (all_out, {"card_points": [0, 4, 3, 4]}, "card_points", [1, 3]),
        (all_out, {"positives": [0, 0, 0, 1]}, "place", [1]),
    ],
)
def test_the_result_names_the_step_that_decided(position, having, decided_by, tied):
    table = finish(position().having(**having))
    reasons = [{"rule": "first_out", "decided_by": decided_by, "tied": tied}]
    assert (question(table)["loser"], question(table)["reasons"]) == (2, reasons)
    assert ("tie-break" in GAME.narrate(table.told("loser")[0], "ABCD")) is bool(tied)


def test_the_loser_is_told_what_she_forfeits():
    assert question(answered())["forfeited"] == 5


def test_a_bots_loss_is_why_there_is_no_question():
    table = finish(last_trick(bots=[2]))
    assert (table.view()["phase"], question(table)["skipped"]) == ("over", "bot")
    assert "no question" in GAME.narrate(table.told("loser")[0], "ABCD")


def test_the_joker_is_told_how_the_vote_went():
    offer = vote(answered(), "no", "no", "yes").prompt(2).offer
    assert (offer["kind"], offer["convincing"], offer["yes"], offer["no"]) == ("joke", False, 1, 2)


def test_with_only_bots_to_hear_it_the_result_says_that_nobody_voted_or_joked():
    table = answered(bots=[0, 1, 3])
    outcome = question(table)["outcome"]
    assert (table.view()["phase"], outcome["unvoted"], outcome["joke"]) == ("over", True, "bot")
    assert GAME.narrate(table.told("verdict")[0], "ABCD").startswith("Nobody votes")


def test_the_drink_and_the_joke_are_still_in_the_view_once_the_round_is_over():
    table = vote(answered(), "yes", "yes", "no")
    assert question(table)["outcome"]["joke"] == "due"
    outcome = question(table.act(0, "done"))["outcome"]
    assert (outcome["drinkers"], outcome["drink"]) == ([0, 1, 3], "lemonade")
    assert (outcome["joker"], outcome["joke"]) == (0, "told")


def test_sitting_down_says_what_it_cuts_short():
    table = finish(last_trick()).leave(0)
    assert (table.told("leave")[0]["skips"], question(table)["skipped"]) == ("question", "sat_down")
    table = vote(answered(), "no", "no", "no").leave(2)
    assert table.told("leave")[0]["skips"] == "joke"
    assert question(table)["outcome"]["joke"] == "sat_down"
    table = answered().leave(1, 3)
    assert ("skips" in table.told("leave")[0], question(table)["skipped"]) == (False, "too_few")


def test_the_asker_and_the_loser_keep_the_floor_until_the_vote_is_counted():
    table = finish(last_trick()).act(0, "ask")
    topic = GAME.topic(table.state)
    assert table.view()["floor"] == [0]
    assert table.time_out(2).view()["floor"] == [0, 2]
    voting = table.time_out(2).view()
    assert (voting["phase"], voting["floor"]) == ("vote", [0, 2])
    assert GAME.has_the_floor(table.state, 2)
    assert vote(table, "no", "no", "no").view()["floor"] == [2]
    assert GAME.topic(table.state) == topic == "question-2"
    assert GAME.topic(table.act(2, "done").state) is None


def reward(*hands, **options):
    table = later_trick(*hands, **options).play("gin:1", "vodka:2", "gin:3", "gin:2")
    return table.accuse(3, 1).prompt(3).offer


def test_a_snitch_is_warned_that_no_trick_may_follow():
    offer = reward("gin:1", "vodka:2 gin:5", "gin:3 beer:3", "gin:2 beer:2")
    assert offer["useless"] == {"skip": "hand_empty", "double": "hand_empty", "draw": "no_cards"}


@pytest.mark.parametrize(("limit", "useless"), [("3", {}), ("1", {"double": "no_drinks"})])
def test_she_is_warned_of_a_double_that_the_limit_undoes_and_a_draw_that_ends_it(limit, useless):
    offer = reward(
        "gin:1 beer:1", "vodka:2 gin:5", "gin:3 beer:3", "gin:2 beer:2", most_drinks=limit
    )
    assert (offer["useless"], offer["ends"]) == (useless, True)
