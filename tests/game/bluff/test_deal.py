from collections import Counter
from random import Random

import pytest

from game.bluff import Bluff
from game.contract import Deal


def dealt(seats, opener=0):
    return Bluff.start(Deal(seats, Bluff.shuffle(seats, Random(1)), opener, {"turn_seconds": 25}))


@pytest.mark.parametrize(
    ("seats", "each", "remainder"),
    [(3, 17, 1), (4, 13, 0), (5, 10, 2), (6, 17, 2), (7, 14, 6), (8, 13, 0)],
)
def test_everyone_gets_the_same_and_the_remainder_starts_the_pile(seats, each, remainder):
    view = Bluff.view(dealt(seats), None)
    assert [seat["cards"] for seat in view["seats"]] == [each] * seats
    assert view["pile"] == remainder


@pytest.mark.parametrize(("seats", "decks"), [(3, 1), (5, 1), (6, 2), (8, 2)])
def test_six_seats_bring_a_second_deck(seats, decks):
    copies = Counter(Bluff.shuffle(seats, Random(1)))
    assert len(copies) == 52
    assert set(copies.values()) == {decks}


def test_a_pile_of_only_the_remainder_is_fresh():
    state = dealt(7, opener=4)
    (prompt,) = Bluff.prompts(state)
    assert Bluff.view(state, None)["rank"] is None
    assert (prompt.seat, prompt.offer["actions"], prompt.seconds) == (4, ["play"], 25)
    assert len(prompt.offer["ranks"]) == 13
