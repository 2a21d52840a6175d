import pytest

from game.contract import Need, Night
from tests.game.game_of_bluffs.positions import GAME, Round, finish, last_trick, later_trick

SOFT = {"drinks": "alcohol_free", "length": "night"}


def next_deal(table, *, sat_down=(), absent=(), **options):
    night = Night(2, GAME.carry(table.state), frozenset(sat_down), frozenset(absent))
    return Round(len(table.state.seats), night=night, **SOFT, **options).lapse()


def first_deal(seats=4, *, absent=(), **options):
    night = Night(absent=frozenset(absent))
    return Round(seats, night=night, first_hostess="lots", **SOFT, **options).lapse()


def ended(**having):
    """Rum was the life suit, and seat 0 is the final hostess."""
    return finish(last_trick(night=Night()).having(**having))


def test_only_the_length_makes_a_night():
    assert [GAME.is_night(each) for each in ({}, *GAME.presets.values())] == [False, False, True]


def test_a_later_deal_has_no_race_and_keeps_the_life_suit_and_the_final_hostess():
    table = next_deal(ended().changed(hostess=2))
    assert (table.asked(), table.view()["life"], table.told("race")) == ({2: "card"}, "rum", [])
    assert table.each("positives") == table.each("card_points") == [0, 0, 0, 0]
    assert table.view()["night"] == {"deal": 2, "standing": [0, 1, 2, 3]}


@pytest.mark.parametrize("gone", ["sat_down", "absent"])
def test_without_the_final_hostess_the_next_on_her_left_leads(gone):
    assert next_deal(ended().changed(hostess=3), **{gone: [3]}).asked() == {0: "card"}


def test_a_deal_that_ended_before_the_race_leaves_it_to_the_next():
    table = next_deal(Round(5, night=Night(), **SOFT))
    assert (table.view()["phase"], table.view()["life"]) == ("race", None)


def test_in_a_later_deals_first_trick_the_life_suit_costs_no_title():
    table = next_deal(ended()).having(hand=[("rum:1", "beer:1")]).play("rum:1")
    assert (table.view()["hostess"], table.each("excused")[0]) == (0, False)


def test_a_later_deals_first_card_fixes_nothing_and_off_suit_is_still_penalised():
    table = next_deal(ended()).having(hand=[("beer:1",), ("rum:2",)]).play("beer:1", "rum:2")
    assert (table.view()["life"], table.each("owes")[1]) == ("rum", 1)
    assert table.view()["trick"]["winning"] == 1


def test_kept_negatives_and_the_wild_cards_advantages_carry_over():
    before = ended(negatives=[0, 2], dry=[False, False, True], shielded=[False] * 3 + [True])
    table = next_deal(before.changed(named="vodka")).time_out(0)
    assert (table.each("negatives"), table.each("shielded")[3]) == ([0, 2, 0, 0], True)
    assert (table.view()["drink"], table.each("drinking")) == ("lassi", [1, 1, 0, 1])


def test_three_play_on_with_16_cards_each():
    table = next_deal(ended(), sat_down=[1])
    assert (table.each("cards"), table.told("deal")[0]["aside"]) == ([16, 0, 16, 16], 17)
    assert (table.each("left")[1], table.view(1)["hand"]) == (True, [])


def test_the_deal_and_the_way_to_lose_go_by_those_dealt_in():
    table = first_deal(6, absent=[4])
    assert (table.each("cards"), table.view()["losing"]) == ([13, 13, 13, 13, 0, 13], "first_out")


def test_someone_absent_misses_the_deal_and_still_stands():
    table = first_deal(absent=[1])
    seat = table.view()["seats"][1]
    assert (seat["left"], seat["away"], seat["dealt_in"]) == (False, True, False)
    assert 1 in GAME.playing(table.state)
    assert 1 not in {prompt.seat for prompt in table.prompts}
    assert table.leave(1).view()["night"]["standing"] == [0, 2, 3]
    assert table.asked()


def without_seat_3(**night):
    """Seat 2 has lost to seat 0. Seat 3 holds a negative from an earlier deal."""
    table = later_trick("gin:1 beer:1", "gin:10 beer:10", "gin:3", "", night=Night(**night))
    return table.changed(hostess=0).having(negatives=[0, 0, 0, 1]).trick("gin:1", "gin:10", "gin:3")


def test_a_missed_deal_neither_counts_her_negatives_nor_scores_her():
    table = without_seat_3(absent={3})
    assert table.each("positives") == [1, 0, 0, 0]
    table.act(0, "ask").time_out(2, 2, 0, 1, 0)
    assert [score.played for score in GAME.points(table.state)] == [True, True, True, False]
    assert next_deal(table).each("negatives") == [0, 0, 0, 1]


def test_bots_do_not_count_as_standing():
    table = first_deal(6, bots=[0, 1]).leave(2)
    assert table.asked()
    assert table.leave(3).view()["ended"] == "too_few"


def test_the_absent_count_as_standing_but_a_deal_needs_three_seats():
    assert first_deal(5, bots=[0], absent=[1]).leave(2).asked()
    table = first_deal(5, absent=[0, 1]).leave(2)
    assert (table.view()["ended"], table.view()["night"]["standing"]) == ("too_few", [0, 1, 3, 4])


def test_a_deal_with_too_few_to_play_is_over_from_the_start():
    assert first_deal(absent=range(4)).points() == [0, 0, 0, 0]


def at_the_vote(table):
    return table.act(0, "ask").time_out(2, 2)


def test_someone_who_sat_down_may_vote_but_is_not_waited_for_long_or_served():
    table = at_the_vote(without_seat_3(sat_down={3}))
    prompt = table.prompt(3)
    assert (prompt.need, prompt.seconds, prompt.default["option"]) == (Need.CHANCE, 10, "abstain")
    table.act(0, "vote", option="no").time_out(1).act(3, "vote", option="yes")
    assert table.view()["question"]["outcome"]["drinkers"] == [0, 1]


def test_she_is_not_asked_if_she_was_not_there_at_the_deal():
    assert at_the_vote(without_seat_3(sat_down={3}, absent={3})).prompt(3) is None


@pytest.mark.parametrize(("night", "may_vote"), [(Night(), True), (None, False)])
def test_sitting_down_during_the_deal_keeps_the_vote_only_in_a_night(night, may_vote):
    table = at_the_vote(finish(last_trick(night=night))).leave(3)
    assert bool(table.prompt(3)) is may_vote
