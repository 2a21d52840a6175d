import pytest

from tests.game.game_of_bluffs.positions import GAME, Round, finish, last_trick, later_trick


def loser(table):
    return table.view()["question"]["loser"]


def all_out(**options):
    return later_trick("gin:1", "gin:10", "gin:3", "gin:2", **options)


def answered(**options):
    table = finish(last_trick(**options).having(positives=[3, 2, 5, 0]))
    return table.act(0, "ask").act(2, "declare", option="truth").act(2, "done")


def vote(table, *options):
    for seat, option in zip((0, 1, 3), options, strict=True):
        table.act(seat, "vote", option=option)
    return table


def test_the_first_out_loses_and_the_last_tricks_winner_asks():
    table = finish(last_trick().having(positives=[0, 0, 9, 0]))
    assert (loser(table), table.asked()) == (2, {0: "ask"})


def test_a_draw_can_save_an_empty_hand_and_empty_another():
    table = later_trick("gin:1 beer:1", "vodka:2", "gin:3 beer:3 beer:5", "gin:2 beer:2 beer:7")
    table.play("gin:1", "vodka:2", "gin:3", "gin:2").accuse(2, 1).choose(2, "draw", "keep")
    assert table.each("cards") == [0, 0, 4, 1]
    table = later_trick("gin:1 beer:1 beer:6", "gin:10 beer:10", "gin:3", "vodka:2 beer:2 beer:7")
    table.play("gin:1", "gin:10", "gin:3", "vodka:2").accuse(2, 3).choose(2, "draw", "keep")
    assert (table.each("cards"), loser(table)) == ([1, 0, 3, 1], 1)


def test_among_several_out_the_fewest_positives_loses():
    assert loser(finish(all_out().having(positives=[2, 1, 2, 2]))) == 1


def test_fewest_positives_loses_whatever_the_hands():
    assert loser(finish(last_trick(losing="fewest_positives").having(positives=[2, 1, 2, 2]))) == 1


def test_ties_go_to_the_fewest_card_points_then_the_farthest_after_the_hostess():
    assert loser(finish(all_out().having(card_points=[0, 4, 3, 4]))) == 2
    assert loser(finish(all_out())) == 3
    assert loser(finish(all_out().having(positives=[0, 1, 2, 2], card_points=[0, 30]))) == 1


@pytest.mark.parametrize("seats", range(4, 9))
def test_the_default_way_to_lose_depends_on_the_tables_size(seats):
    assert Round(seats).view()["losing"] == ("first_out" if seats < 6 else "fewest_positives")


def test_each_negative_held_gives_everyone_else_a_positive():
    assert finish(last_trick().having(negatives=[0, 2, 0, 1])).each("positives") == [4, 1, 3, 2]


def test_drinks_owed_after_the_last_trick_are_had_before_the_question():
    table = later_trick("gin:1", "gin:10", "gin:3", "vodka:2")
    table.play("gin:1", "gin:10", "gin:3", "vodka:2").accuse(1, 3).choose(1, "drink", "drink")
    assert (table.each("drinking"), table.asked()) == ([0, 5, 0, 0], {0: "ask"})


def test_if_the_hostess_loses_the_most_positives_asks():
    table = finish(all_out().having(positives=[0, 2, 4, 4]))
    assert (loser(table), table.asked()) == (0, {2: "ask"})


def test_speaking_gets_the_floor_and_ninety_seconds_and_silence_is_a_lie():
    table = finish(last_trick())
    steps = []
    for seat in (0, 2, 2):
        steps.append((table.prompt(seat).seconds, GAME.has_the_floor(table.state, seat)))
        table.time_out(seat)
    assert steps == [(90, True), (25, False), (90, True)]
    assert table.view()["question"]["declared"] == "lie"


def test_a_stuck_hostess_can_take_a_ready_question():
    assert finish(last_trick()).act(0, "ask", suggestion=4).view()["question"]["suggestion"] == 4


def test_in_tall_tales_the_loser_cannot_declare_the_truth():
    table = finish(last_trick(style="tall_tales")).act(0, "ask")
    assert (table.asked(), table.view()["question"]["declared"]) == ({2: "answer"}, "lie")


@pytest.mark.parametrize(
    ("votes", "drinking", "joker"),
    [
        ("yes yes no", [1, 1, 0, 1], 0),
        ("yes no abstain", [1, 1, 0, 1], 0),
        ("no abstain abstain", [0, 0, 1, 0], 2),
    ],
)
def test_the_vote_decides_who_drinks_and_who_jokes(votes, drinking, joker):
    table = vote(answered(), *votes.split())
    assert (table.each("drinking"), table.asked()) == (drinking, {joker: "joke"})


def test_a_timed_out_vote_abstains():
    verdict = answered().act(0, "vote", option="no").time_out(1, 3).told("verdict")[0]
    assert (verdict["yes"], verdict["no"]) == (0, 1)


def test_room_points_are_positives_and_the_loser_gets_none():
    table = vote(answered(), "yes", "yes", "yes")
    assert GAME.points(table.state) is None
    assert table.act(0, "done").points() == [4, 2, 0, 0]
    assert [score.won for score in GAME.points(table.state)] == [True, False, False, False]
    assert table.prompts == []


def test_a_bot_that_loses_is_asked_nothing():
    assert finish(last_trick(bots=[2])).points() == [1, 0, 0, 0]
