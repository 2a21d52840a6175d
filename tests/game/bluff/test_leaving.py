from tests.game.bluff.positions import Position, four, three


def test_a_leavers_hand_is_set_aside_and_the_seat_is_skipped():
    table = four().leave(1)
    assert table.view(1)["hand"] == []
    assert table.view()["seats"][1] == {"cards": 0, "left": True}
    assert table.play("KS", "K").asked == (2, ["play", "pass", "call"])


def test_leaving_on_turn_hands_on_a_new_clock_and_the_right_to_call():
    table = four().play("2S", "K")
    before = table.prompt
    assert table.leave(1).asked == (2, ["play", "pass", "call"])
    assert table.prompt.key != before.key
    assert table.call().events[-1]["lied"] is True


def test_leaving_on_a_fresh_pile_hands_on_the_opening():
    assert four().leave(0).asked == (1, ["play"])


def test_leaving_out_of_turn_leaves_the_prompt_alone():
    table = four().play("KS", "K")
    before = table.prompt
    assert table.leave(3).prompt == before


def test_a_leavers_play_stays_uncallable_and_the_seat_after_opens():
    table = four().play("2S", "K")
    key = table.prompt.key
    assert table.leave(0).asked == (1, ["play", "pass"])
    assert table.prompt.key == key
    assert table.passes(2).view()["pile"] == 1
    assert table.passes().events[-1]["kind"] == "discard"
    assert table.asked == (1, ["play"])


def test_a_leavers_last_cards_cannot_win():
    table = four().play("KS KH 2S", "K").leave(0)
    assert table.passes().asked == (2, ["play", "pass"])


def test_the_pile_is_discarded_when_the_last_seat_to_pass_leaves():
    table = four().play("KS", "K").passes(2).leave(3)
    assert [event["kind"] for event in table.events[-2:]] == ["leave", "discard"]
    assert table.asked == (0, ["play"])


def test_the_last_turn_passes_on_when_its_seat_leaves():
    assert four().play("KS KH 2S", "K").leave(1).asked == (2, ["pass", "call"])


def test_fewer_than_three_ends_the_round_with_nobody_out():
    assert three().leave(1).points == [10, 0, 5]


def test_last_cards_win_when_the_table_falls_below_three():
    assert three().play("KS KH 2S", "K").leave(1).points == [20, 0, 10]


def test_but_not_when_their_own_player_leaves():
    assert three().play("KS KH 2S", "K").leave(0).points == [0, 10, 5]


def test_a_leaver_keeps_the_points_for_right_calls():
    assert Position("2S 2H", "3S", "4S 4H 4D").play("2S", "K").call().leave(1).points == [10, 2, 5]
