import pytest

from game.refusal import Refusal
from tests.game.bluff.positions import Position, four, three


def test_a_play_shows_its_count_and_claim_but_not_its_cards():
    table = three().play("KS 2S", "9")
    assert table.events == [{"kind": "play", "seat": 0, "count": 2, "rank": "9"}]
    assert (table.view()["pile"], table.view()["rank"], table.hand(0)) == (2, "9", "KH")


def test_only_the_next_seat_may_call():
    table = three().play("KS", "K")
    assert table.asked == (1, ["play", "pass", "call"])
    assert table.passes().asked == (2, ["play", "pass"])


def test_a_pass_does_not_shut_a_seat_out():
    table = three().play("KS", "K").passes().play("4S", "K").passes()
    assert table.asked == (1, ["play", "pass"])


def test_passes_all_round_discard_the_pile_and_its_last_player_opens():
    table = three(pile="9S").play("KS", "K").play("3S", "K").passes(2)
    assert table.events[-1] == {"kind": "discard", "count": 3}
    assert (table.view()["pile"], table.view()["rank"]) == (0, None)
    assert table.asked == (1, ["play"])


def test_one_false_card_gives_the_claimant_the_pile_and_the_caller_opens():
    table = three(pile="9S").play("KS 2S", "K").call()
    assert table.events[-1].items() >= {"caller": 1, "claimant": 0, "lied": True}.items()
    assert table.hand(0) == "2S 9S KS KH"
    assert table.asked == (1, ["play"])


def test_a_wrong_call_gives_the_caller_the_pile_and_the_claimant_opens():
    table = three().play("KS KH", "K").call()
    assert table.events[-1]["lied"] is False
    assert table.hand(1) == "3S 3H 3D KS KH"
    assert table.asked == (0, ["play"])


def test_a_call_turns_up_and_judges_only_the_last_play():
    table = three().play("2S", "3").play("3S", "3").call()
    assert (table.events[-1]["cards"], table.events[-1]["lied"]) == (["3S"], False)


def test_a_taken_pile_does_not_tell_who_played_what():
    one_way = Position("2S 9S", "7S 9H", "KS KH", "AS").play("2S", "K").play("7S", "K")
    other_way = Position("7S 9S", "2S 9H", "KS KH", "AS").play("7S", "K").play("2S", "K")
    assert one_way.play("KS", "K").call().view(3) == other_way.play("KS", "K").call().view(3)


def test_twins_are_played_one_at_a_time():
    table = Position("KS KS 2S", "3S", "4S")
    assert table.play("KS", "K").hand(0) == "2S KS"


def test_a_time_out_on_a_fresh_pile_plays_the_lowest_card_truthfully():
    table = Position("KS 2S AH", "3S", "4S").time_out().call()
    assert table.events[-1].items() >= {"cards": ["AH"], "rank": "A", "lied": False}.items()


def test_a_time_out_can_play_a_last_card():
    assert Position("7S", "3S", "4S").time_out().asked == (1, ["pass", "call"])


def test_any_other_time_out_passes():
    table = four().play("KS", "K").time_out().time_out()
    assert [event["kind"] for event in table.events] == ["play", "pass", "pass"]


def started():
    return three().play("KS", "K")


def playing(cards, rank="K"):
    return {"action": "play", "cards": cards, "rank": rank}


@pytest.mark.parametrize(
    ("table", "answer", "code"),
    [
        (three(), {"action": "pass"}, "must_play"),
        (three(pile="9S"), {"action": "call"}, "must_play"),
        (three(), {"action": "leave"}, "unknown_action"),
        (three(), {"action": ["play"]}, "unknown_action"),
        (three(), {}, "unknown_action"),
        (three(), playing([]), "bad_card_count"),
        (three(), playing("KS"), "bad_card_count"),
        (four(turn=3), playing(["5S", "5H", "5D", "5C", "6S"]), "bad_card_count"),
        (three(), playing(["joker"]), "bad_card"),
        (three(), playing([{}]), "bad_card"),
        (three(), playing(["3S"]), "card_not_held"),
        (three(), playing(["KS", "KS"]), "card_not_held"),
        (three(), playing(["KS"], "1"), "bad_rank"),
        (three(), playing(["KS"], None), "bad_rank"),
        (started(), playing(["3S"], "3"), "wrong_rank"),
        (started().passes(), {"action": "call"}, "cannot_call"),
        (three().play("KS KH 2S", "K"), playing(["3S"]), "call_or_pass"),
    ],
)
def test_an_illegal_answer_is_refused(table, answer, code):
    with pytest.raises(Refusal) as refusal:
        table.answer(**answer)
    assert refusal.value.code == code
