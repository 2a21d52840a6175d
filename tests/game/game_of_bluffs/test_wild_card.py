from tests.game.game_of_bluffs.positions import first_trick, later_trick

OTHERS = ("gin:1 beer:2 beer:7", "tequila:2 beer:10 gin:5", "vodka:1 beer:3 gin:6")


def led_wild(**advantage):
    table = later_trick("wild beer:1 vodka:2 gin:2", *OTHERS).having(owes=[2], negatives=[2])
    return table.play("wild", **advantage).trick("gin:1", "tequila:2", "vodka:1")


def test_it_is_never_played_in_the_first_trick():
    table = first_trick("wild beer:1", *OTHERS)
    assert table.offered(0, "card") == ["beer:1"]
    assert table.refused(table.prompt(0), action="play", card="wild") == "cannot_play_wild"


def test_only_the_winner_of_the_previous_trick_may_play_it():
    table = later_trick("beer:1 gin:2", "wild beer:5", *OTHERS[1:]).having(tricks=[1, 3])
    assert table.play("beer:1").offered(1, "card") == ["beer:5"]


def test_a_hostess_by_succession_may_not():
    table = later_trick("beer:1", "wild beer:5", *OTHERS).leave(0)
    assert table.offered(1, "card") == ["beer:5"]


def test_it_needs_an_advantage():
    table = later_trick("wild beer:1", *OTHERS)
    assert table.offered(0, "advantage") == ["no_drinks", "no_negatives", "name_drink"]
    assert table.refused(table.prompt(0), action="play", card="wild") == "bad_advantage"


def test_it_leads_no_suit_scores_nothing_and_cannot_win():
    table = led_wild(advantage="no_negatives")
    trick = table.view()["last_trick"]
    assert (trick["led"], trick["order"][:3]) == (None, ["rum", "tequila", "sweet-wine"])
    assert not any(each["accusable"] for each in table.told("play"))
    assert table.each("card_points") == [0, 0, 22, 0]
    assert table.told("drinks")[0]["drink"] == table.view()["drinks"]["rum"]


def test_no_more_drinks_lasts_the_round():
    table = led_wild(advantage="no_drinks").play("beer:10")
    assert [each["counts"] for each in table.told("drinks")] == [[0, 1, 1, 1]] * 2


def test_clearing_negatives_covers_those_held_and_those_to_come():
    table = led_wild(advantage="no_negatives")
    assert table.each("negatives")[0] == 0
    table.play("gin:5", "gin:6", "gin:2", "beer:2").accuse(0, 1)
    assert table.each("negatives")[0] == 0
    assert table.choose(0, "drink").asked() == {3: "card"}


def test_a_named_drink_is_everyones_whatever_is_led():
    table = led_wild(advantage="name_drink", suit="vodka").play("beer:10")
    assert [each["drink"] for each in table.told("drinks")] == [table.view()["drinks"]["vodka"]] * 2
    assert table.each("drinking") == [1] * 4


def test_as_an_only_card_that_she_may_not_use_it_is_a_blank():
    table = later_trick("beer:1 gin:2", "wild", *OTHERS[1:]).play("beer:1")
    assert table.prompt(1).offer["choices"] == [{"action": "play", "card": "wild"}]
    blank = table.play("wild").told("play")[-1]
    assert (blank["wild"], blank["accusable"], table.told("advantage")) == (True, False, [])


def with_the_two(aside="wild", tricks=1):
    table = later_trick("beer:1 gin:2", "rum:2 beer:5 gin:9", *OTHERS[1:], aside=aside)
    return table.having(tricks=[1, tricks]).play("beer:1")


def test_if_it_was_set_aside_the_life_suits_two_stands_in_on_any_turn():
    table = with_the_two().play("rum:2", advantage="no_drinks")
    assert table.view()["trick"]["winning"] == 0
    assert table.each("dry")[1]
    assert not table.told("play")[-1]["accusable"]


def test_the_two_can_still_be_played_for_its_face():
    assert with_the_two().play("rum:2").view()["trick"]["winning"] == 1


def test_the_two_needs_a_trick_won_and_the_wild_card_set_aside_at_the_deal():
    assert with_the_two(tricks=0).offered(1, "advantage") == []
    assert with_the_two(aside="").offered(1, "advantage") == []


def test_only_its_holder_is_told_and_her_clock_gives_nothing_away():
    with_it, without = with_the_two(), with_the_two(aside="")
    assert (with_it.view(1)["wild_two"], without.view(1)["wild_two"]) == ("rum:2", None)
    assert all(with_it.view(seat) == without.view(seat) for seat in (None, 0, 2, 3))
    assert [(it.key, it.seconds, it.default) for it in with_it.prompts] == [
        (it.key, it.seconds, it.default) for it in without.prompts
    ]


def test_with_the_two_set_aside_as_well_there_is_no_wild_card():
    table = later_trick("beer:1 rum:5", *OTHERS, aside="wild rum:2")
    assert [table.view(seat)["wild_two"] for seat in range(4)] == [None] * 4
    assert table.offered(0, "advantage") == []
