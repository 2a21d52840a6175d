"""An answer that is sent again on a new socket, by a player who never heard what became of it."""

import pytest

pytestmark = pytest.mark.servers("daphne")


def answer_of(player):
    """The player's next move, and the same as it is sent again."""
    first = {"prompt": player.round["prompt"]["id"], **player.shedding_move()}
    return first, first | {"resent_since": player.round["seq"]}


def test_an_answer_lands_once_and_its_repeats_are_no_error_even_in_a_later_round(party):
    player = party.start().on_turn
    first, again = answer_of(player)
    assert player.do("act", **again).round["seq"] == 1
    assert player.do("act", **again).round["seq"] == 1
    assert player.refused("act", **first) == "stale_prompt"
    party.reach(1)
    party.finish()
    assert player.do("act", **again).round["over"]
    party.start()
    assert player.do("act", **again).round["seq"] == 0


def test_an_answer_that_the_clock_overtook_is_refused_despite_earlier_moves(party):
    player = party.start().on_turn
    party.move()
    party.play_until_turn_of(player)
    _, again = answer_of(player)
    player.server.time_passes(26)
    party.reach(4)
    party.move()
    assert player.refused("act", **again) == "stale_prompt"


@pytest.mark.parametrize(
    ("prompt", "since", "code"),
    [
        ("", 0, "stale_prompt"),
        (f"{'9' * 5000}.1", 0, "stale_prompt"),
        ("1.none", 10**19, "stale_prompt"),
        ("1.none", "0", "bad_message"),
    ],
    ids=["no round", "huge round", "huge seq", "text"],
)
def test_a_resend_that_makes_no_sense_is_refused(party, prompt, since, code):
    assert party.start().host.refused("act", prompt=prompt, resent_since=since) == code
