import pytest

from game.contract import Challenge, Need
from tests.game.game_of_bluffs.positions import GAME, gin_led


def caught():
    """Seat 3 has caught seat 1, and the trick is over."""
    return gin_led().accuse(3, 1).trick("gin:2")


def wrong():
    return gin_led().accuse(3, 2).trick("gin:2")


def chances(table):
    return {
        (each.seat, each.offer["accused"]): each.seconds
        for each in table.prompts
        if each.need is Need.CHANCE
    }


def test_anyone_else_may_accuse_until_five_seconds_after_the_last_card():
    table = gin_led()
    pairs = [(0, 1), (0, 2), (1, 2), (2, 1), (3, 1), (3, 2)]
    assert chances(table) == dict.fromkeys(pairs)
    assert chances(table.play("gin:2")) == dict.fromkeys(pairs, 5)
    assert not table.told("trick")
    assert chances(table.lapse()) == {}
    assert table.told("trick")


def test_a_card_is_accused_once_and_stays_played():
    table = gin_led().accuse(0, 1)
    assert set(chances(table)) == {(0, 2), (1, 2), (3, 2)}
    assert table.refused(table.prompt(3), action="accuse", seat=1) == "already_accused"
    assert table.view()["trick"]["plays"][1]["card"] == "vodka:2"


def test_the_seat_on_turn_is_offered_cards_and_accusations_together():
    table = gin_led()
    before = table.prompt(3)
    assert before.offer["actions"] == ["play", "accuse"]
    assert table.accuse(0, 2).prompt(3).key == before.key
    table.answer(table.prompt(3), {"action": "accuse", "seat": 1})
    assert table.prompt(3).offer["actions"] == ["play"]
    assert table.prompt(3).key != before.key


def test_a_verdict_is_immediate_and_its_choices_wait_for_the_trick():
    table = gin_led().accuse(0, 1).accuse(3, 2)
    assert (table.each("positives"), table.each("negatives")) == ([1, 0, 0, 0], [0, 1, 0, 1])
    assert table.asked() == {3: "card"}
    assert table.play("gin:2").asked() == {0: "reward", 1: "caught", 3: "wrong"}
    assert GAME.challenges(table.events) == [Challenge(0, 1, True), Challenge(3, 2, False)]


@pytest.mark.parametrize(
    ("option", "owes", "cards"), [("drink", 1, [4, 4, 4, 4]), ("draw", 0, [4, 5, 4, 3])]
)
def test_a_bluffer_has_one_drink_or_draws_from_the_snitch(option, owes, cards):
    table = caught().choose(1, option)
    assert table.each("owes")[1] == owes
    assert table.time_out(1, 3).each("cards") == cards


@pytest.mark.parametrize(
    ("option", "owes", "cards"), [("drink", 2, [4, 4, 4, 4]), ("draw", 0, [3, 3, 3, 7])]
)
def test_a_wrong_snitch_has_two_drinks_or_draws_from_everyone(option, owes, cards):
    table = wrong().choose(3, option)
    assert table.each("owes")[3] == owes
    assert table.time_out(3).each("cards") == cards


@pytest.mark.parametrize(
    ("option", "positives", "drinking", "cards"),
    [
        ("skip", 0, [1, 4, 1, 0], [3, 4, 4, 4]),
        ("double", 0, [2, 5, 2, 1], [3, 4, 4, 4]),
        ("draw", 0, [1, 4, 1, 1], [2, 4, 4, 5]),
        ("keep", 1, [1, 4, 1, 1], [3, 4, 4, 4]),
    ],
)
def test_a_right_snitch_spends_her_positive_or_keeps_it(option, positives, drinking, cards):
    table = caught().choose(1, "drink", "keep").choose(3, option).time_out(0)
    assert table.each("positives")[3] == positives
    assert (table.each("drinking"), table.each("cards")) == (drinking, cards)


def test_the_previous_hostess_is_the_one_who_held_the_title_in_that_trick():
    table = gin_led().having(hand=[("beer:1",), ("beer:6",), ("beer:5",), ("rum:2", "beer:2")])
    table.accuse(2, 1).trick("rum:2").choose(1, "drink", "keep").choose(2, "draw")
    assert table.view()["hostess"] == 3
    assert table.view(2)["hand"] == ["beer:1", "beer:5"]


def test_a_hostess_is_not_offered_a_draw_from_herself():
    table = gin_led().accuse(0, 1).trick("gin:2")
    assert table.offered(0, "option") == ["skip", "double", "keep"]


def test_doubling_does_not_stack():
    table = gin_led().play("tequila:6").accuse(0, 1).accuse(2, 3).lapse()
    table.choose(0, "double").choose(2, "double").choose(1, "draw", "drink").choose(
        3, "draw", "drink"
    )
    assert table.time_out(0).each("drinking") == [2, 5, 2, 5]


@pytest.mark.parametrize(("option", "owes", "negatives"), [("drink", 3, 0), ("keep", 2, 1)])
def test_a_negative_costs_three_drinks_to_clear_or_two_to_keep(option, owes, negatives):
    table = wrong().choose(3, "draw", option)
    assert (table.each("owes")[3], table.each("negatives")[3]) == (owes, negatives)


def test_a_truth_clears_a_negative_and_the_table_waits_to_hear_it():
    table = wrong().choose(3, "draw", "tell")
    assert (table.asked(), table.prompt(3).seconds) == ({3: "tell"}, 90)
    assert [GAME.has_the_floor(table.state, seat) for seat in range(4)] == [False] * 3 + [True]
    table.act(3, "done")
    assert (table.each("negatives"), table.each("owes")) == ([0] * 4, [0] * 4)
    assert table.asked() == {0: "card"}
    assert not GAME.has_the_floor(table.state, 3)


def test_a_kept_negative_is_reconsidered_only_with_a_later_positive():
    table = gin_led().having(negatives=[2, 0, 1, 0]).trick("gin:2")
    assert table.asked() == {0: "reconsider"}
    assert table.choose(0, "drink").each("negatives") == [1, 0, 1, 0]
    assert (table.asked(), table.each("positives")[0]) == ({0: "card"}, 1)


def test_a_positive_does_not_reopen_a_negative_of_the_same_trick():
    table = gin_led().accuse(0, 2).trick("gin:2").choose(0, "drink", "keep")
    assert table.asked() == {0: "card"}


def test_time_outs_take_the_fewest_drinks_without_speaking_and_keep_a_positive():
    table = gin_led().having(negatives=[1]).accuse(3, 1).accuse(3, 2).trick("gin:2")
    table.time_out(1, 1, 3, 3, 3, 0)
    assert {(each["about"], each["option"]) for each in table.told("choice")} == {
        *[("caught", "draw"), ("wrong", "draw"), ("reward", "keep")],
        *[("negative", "keep"), ("reconsider", "keep")],
    }


def test_cards_move_in_the_order_of_their_causes_and_an_empty_hand_gives_nothing():
    table = gin_led().having(hand=[("beer:1",), (), (), ("gin:2",)])
    table.accuse(3, 1).accuse(1, 2).trick("gin:2")
    table.choose(1, "drink", "keep", "draw", "keep").choose(3, "draw")
    assert [(each["seat"], each["giver"]) for each in table.told("draw")] == [(3, 0), (1, 3)]
    assert table.view(1)["hand"] == ["beer:1"]


def test_a_draw_is_random_and_only_counts_are_told():
    drawn = set()
    for seed in range(40):
        table = gin_led(seed=seed).accuse(3, 1).trick("gin:2")
        before = set(table.view(1)["hand"])
        drawn |= set(table.time_out(1, 1, 3).view(1)["hand"]) - before
        assert set(table.told("draw")[0]) == {"n", "kind", "seat", "giver"}
    assert drawn == {"beer:2", "brandy:10", "brandy:3", "tequila:6"}


def skipping_while_owing(**options):
    """Seat 3 owes four drinks and is doubled, and seat 0 is about to lead."""
    table = gin_led(**options).having(owes=[0, 0, 0, 4], doubled=[False] * 3 + [True])
    return (
        table.accuse(3, 1)
        .trick("gin:2")
        .choose(1, "drink", "tell")
        .act(1, "done")
        .choose(3, "skip")
    )


def test_a_skip_spares_the_tricks_own_drink_doubled_or_not_and_nothing_owed():
    table = skipping_while_owing()
    assert (table.each("skipping")[3], table.each("excused")[3]) == (True, False)
    assert table.time_out(0).each("drinking")[3] == 4
    assert not table.each("skipping")[3]


def test_under_the_first_version_a_skip_spares_everything():
    table = skipping_while_owing(version=1)
    assert (table.each("skipping")[3], table.each("excused")[3]) == (False, True)
    assert table.time_out(0).each("drinking")[3] == 0
