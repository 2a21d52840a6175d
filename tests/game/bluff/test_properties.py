"""What must hold at every moment of any round, over random play at every table and house."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.bluff import Bluff
from game.bluff.cards import in_order
from game.contract import LEAVE, Deal, Need
from tests.game.bluff.positions import every_house

every_table = pytest.mark.parametrize("seats", range(3, 9))
some_seeds = given(seed=st.integers(0, 2**32))


def random_answer(state, prompt, rng):
    if prompt.need is Need.DUTY and rng.random() < 0.1:
        return prompt.default
    action = rng.choice(
        [each for each in prompt.offer["actions"] for _ in range(1 + 3 * (each == "play"))]
    )
    if action != "play":
        return {"action": action}
    hand = state.seats[prompt.seat].hand
    cards = rng.sample(hand, rng.randint(1, min(len(hand), prompt.offer["max_cards"])))
    return {"action": "play", "cards": cards, "rank": rng.choice(prompt.offer["ranks"])}


def random_round(seats, house, rng):
    """Every state of a round with lies, calls, time-outs and the odd leaver."""
    deck = Bluff.shuffle(seats, rng)
    state = Bluff.start(Deal(seats, deck, rng.randrange(seats), {"turn_seconds": 25, **house}))
    yield state
    while prompts := Bluff.prompts(state):
        prompt = rng.choice(prompts) if rng.random() < 0.15 else prompts[0]
        if rng.random() < 0.01:
            seat, action = rng.choice(Bluff.playing(state)), LEAVE
        else:
            answer = random_answer(state, prompt, rng)
            seat, action = prompt.seat, Bluff.resolve(state, prompt, answer, rng)
        state = Bluff.apply(state, seat, json.loads(json.dumps(action))).state
        yield state


def all_cards(state):
    return [*(card for seat in state.seats for card in seat.hand), *state.pile, *state.out_of_play]


def with_unseen_cards_shuffled(state, viewer, rng):
    own = state.seats[viewer].hand if viewer is not None else ()
    unseen = list((Counter(all_cards(state)) - Counter(own)).elements())
    rng.shuffle(unseen)

    def redeal(cards):
        return tuple(unseen.pop() for _ in cards)

    seats = tuple(
        seat if index == viewer else replace(seat, hand=in_order(redeal(seat.hand)))
        for index, seat in enumerate(state.seats)
    )
    pile, play = redeal(state.pile), state.last_play
    play = play and replace(play, cards=pile[-len(play.cards) :])
    return replace(
        state, seats=seats, pile=pile, last_play=play, out_of_play=redeal(state.out_of_play)
    )


def seen_by(state, viewer):
    prompts = [
        (prompt.key, prompt.seat, prompt.seconds, prompt.seat == viewer and prompt.offer)
        for prompt in Bluff.prompts(state)
    ]
    return json.dumps([Bluff.view(state, viewer), prompts])


@every_table
@every_house
@settings(max_examples=4)
@some_seeds
def test_cards_are_conserved(seats, house, seed):
    deck = Counter(Bluff.shuffle(seats, Random()))
    for state in random_round(seats, house, Random(seed)):
        assert Counter(all_cards(state)) == deck


@every_table
@every_house
@settings(max_examples=4)
@some_seeds
def test_some_seat_can_act_until_the_round_is_scored(seats, house, seed):
    *during, final = random_round(seats, house, Random(seed))
    for state in during:
        prompts = Bluff.prompts(state)
        asked = [prompt.seat for prompt in prompts]
        assert len(set(asked)) == len(asked)
        assert set(asked) <= set(Bluff.playing(state))
        assert len(asked) == 1 or house.get("anyone_may_call")
        assert (prompts[0].seat, prompts[0].need) == (state.turn, Need.DUTY)
        for prompt in prompts:
            if prompt.seconds is not None:
                assert Bluff.resolve(state, prompt, prompt.default, Random()) == prompt.default
        assert Bluff.points(state) is None
    scores = Bluff.points(final)
    assert sum(score.won for score in scores) == 1 or len(Bluff.playing(final)) == 2
    assert any(score.parts.get("fewest_cards") for score in scores)


@every_table
@every_house
@settings(max_examples=2)
@some_seeds
def test_shuffling_unseen_cards_changes_no_view(seats, house, seed):
    rng = Random(seed)
    for state in random_round(seats, house, rng):
        for viewer in (None, *range(seats)):
            shuffled = with_unseen_cards_shuffled(state, viewer, rng)
            assert seen_by(shuffled, viewer) == seen_by(state, viewer)


@every_house
def test_a_seat_sees_what_a_watcher_sees_and_its_own_view(house):
    for state in random_round(4, house, Random(0)):
        for seat in range(4):
            assert Bluff.view(state, seat) == Bluff.view(state, None) | Bluff.own_view(state, seat)


@every_table
@every_house
@settings(max_examples=4)
@some_seeds
def test_a_closed_prompt_never_opens_again_and_an_open_one_keeps_its_seat(seats, house, seed):
    before, used = set(), set()
    for state in random_round(seats, house, Random(seed)):
        now = {(prompt.key, prompt.seat, prompt.need) for prompt in Bluff.prompts(state)}
        assert used.isdisjoint(key for key, *_ in now - before)
        before, used = now, used | {key for key, *_ in now}
