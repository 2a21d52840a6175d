from tests.game.game_of_bluffs.positions import GAME, finish, gin_led, last_trick


def test_her_hand_is_set_aside_and_her_turn_skipped():
    table = gin_led().leave(3)
    assert (table.view(3)["hand"], table.view()["turn"]) == ([], None)
    assert table.lapse().each("cards") == [4, 4, 4, 0]


def test_a_hostess_passes_the_title_left_without_a_positive():
    table = gin_led().leave(0)
    view = table.view()
    assert (view["hostess"], view["server"], view["dealer"], view["turn"]) == (1, 2, 3, 3)
    assert table.each("positives") == [0] * 4


def test_a_card_that_she_played_cannot_win_or_be_accused():
    assert gin_led().leave(0).trick("gin:2").each("card_points") == [0, 0, 0, 12]
    assert gin_led().leave(1).offered(3, "seat") == [2]


def test_her_open_choices_take_their_defaults():
    table = gin_led().accuse(3, 1).trick("gin:2").choose(3, "keep").leave(1)
    assert [each["option"] for each in table.told("choice")] == ["keep", "draw", "keep"]
    assert (table.each("cards"), table.asked()) == ([4, 0, 4, 3], {0: "card"})


def test_with_fewer_than_three_standing_positives_are_scored_and_nobody_loses():
    table = gin_led().having(positives=[3, 2, 0, 1], negatives=[0, 0, 1, 0]).leave(0, 2)
    assert (table.points(), table.view()["question"]) == ([0, 2, 0, 1], None)


def test_the_question_is_skipped_if_she_was_to_ask_or_answer():
    assert finish(last_trick().having(positives=[0, 1, 1])).leave(0).points() == [0, 1, 0, 0]
    assert finish(last_trick()).act(0, "ask").leave(2).points() == [1, 0, 0, 0]


def test_the_vote_goes_on_without_her():
    table = finish(last_trick()).time_out(0, 2, 2, 0, 1).leave(3)
    assert table.asked() == {0: "joke"}


def test_a_bot_minding_a_seat_earns_it_nothing_for_accusations_or_tricks():
    table = gin_led().having(hand=[("beer:1",), (), ("beer:5",), ("rum:2", "beer:2")])
    table.having(positives=[1, 0, 0, 2]).accuse(3, 1, minded=True).play(
        "rum:2", minded=True
    ).lapse()
    assert table.each("positives")[3] == 4
    assert table.leave(1, 2).points() == [1, 0, 0, 2]
    assert GAME.challenges(table.events) == []


def test_an_answer_cannot_claim_to_be_a_stand_ins():
    table = gin_led()
    answer = {"action": "play", "card": "gin:2", "stand_in": True, "luck": "mine"}
    action = GAME.resolve(table.state, table.prompt(3), answer, table.rng)
    assert set(action) == {"action", "card", "luck"}
    assert action["luck"] != "mine"
