"""Seeded random play, with time-outs and people sitting down."""

import json
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.contract import Need
from game.game_of_bluffs.cards import DECK, WILD, in_order
from game.game_of_bluffs.deal import OPTIONS
from game.game_of_bluffs.state import Phase
from tests.game.game_of_bluffs.positions import GAME, Round

ROUNDS = 22
MOST_MOVES = 2000
NAMES = list("ABCDEFGH")
every_size = pytest.mark.parametrize("seats", range(4, 9))


@cache
def history(seats, seed):
    """Each state with its prompts and who moved next. Someone sits down in the seed's phase."""
    rng = Random(f"{seats} {seed}")
    options = {key: rng.choice(values) for key, values in OPTIONS.items()}
    leave_in = [*Phase][seed % len(Phase)]
    needs = {
        Phase.AGE: {"drinks": "classic"},
        Phase.RACE: {"first_hostess": "race"},
        Phase.DECLARE: {"style": "confessions"},
    }
    table = Round(seats, seed=seed, **options | needs.get(leave_in, {}))
    steps = []
    while table.prompts:
        assert len(steps) < MOST_MOVES, "the round does not end"
        state, prompts = table.state, table.prompts
        if state.phase is leave_in or rng.random() < 0.002:
            leave_in = None if state.phase is leave_in else leave_in
            steps.append((state, prompts, None))
            table.leave(rng.choice(state.standing))
            continue
        pressing = [each for each in prompts if each.need is not Need.OPTIONAL or each.seconds]
        prompt = rng.choice(prompts if rng.random() < 0.1 else pressing)
        timed_out = prompt.seconds and (rng.random() < 0.3 or not prompt.offer["choices"])
        steps.append((state, prompts, prompt))
        table.answer(prompt, prompt.default if timed_out else rng.choice(prompt.offer["choices"]))
    return table, [*steps, (table.state, [], None)]


def histories(seats):
    return [history(seats, seed) for seed in range(ROUNDS)]


def sampled(seats, every):
    return [step for _, steps in histories(seats) for step in steps[::every] + steps[-1:]]


@every_size
def test_every_round_ends_with_points_and_a_log_that_can_be_told(seats):
    for table, _ in histories(seats):
        assert min(table.points()) >= 0
        assert all(table.points()[each["seat"]] == 0 for each in table.told("leave"))
        assert all(GAME.narrate(event, NAMES[:seats]).endswith(".") for event in table.events)


@every_size
def test_people_sit_down_in_every_phase(seats):
    phases = {state.phase for _, steps in histories(seats) for state, _, by in steps if not by}
    assert phases == set(Phase)


@every_size
def test_all_65_cards_are_conserved_and_no_tally_goes_below_nothing(seats):
    for state, _, _ in sampled(seats, 1):
        held = [card for seat in state.seats for card in seat.hand]
        played = [play.card for play in state.trick.plays]
        assert in_order([*held, *played, *state.aside, *state.out_of_play]) == DECK
        assert all(min(seat.positives, seat.negatives, seat.owes) >= 0 for seat in state.seats)


@every_size
def test_a_prompt_keeps_its_key_and_a_running_clock_and_no_key_returns(seats):
    for _, steps in histories(seats):
        closed, before, mover = set(), {}, None
        for state, prompts, answered in steps:
            now = {each.key: each for each in prompts}
            assert len(now) == len(prompts)
            assert not closed & set(now)
            assert not mover or mover.key not in now or mover.offer["kind"] == "countdown"
            for key, was in before.items():
                if key in now:
                    assert was.seconds in (None, now[key].seconds)
                elif mover and was.seat != mover.seat and was.need is Need.DUTY:
                    # A vote on the drinks can make another vote, or an age, needless.
                    assert was.offer["kind"] in ("swap_vote", "age"), (key, state.phase)
            closed |= set(before) - set(now)
            before, mover = now, answered


@every_size
def test_every_choice_offered_is_legal(seats):
    for state, prompts, _ in sampled(seats, 29):
        for prompt in prompts:
            for choice in json.loads(json.dumps(prompt.offer["choices"])):
                GAME.apply(state, prompt.seat, GAME.resolve(state, prompt, choice, Random(0)))


def reshuffled(state, viewer, rng):
    """Deal again every card that the viewer cannot see, and forget who has bluffed unaccused."""
    others = [seat for seat in range(len(state.seats)) if seat != viewer or not state.dealt]
    places = [state.aside, state.out_of_play, *(state.seats[seat].hand for seat in others)]
    # The holder of the life suit's 2 is told whether the wild card was set aside.
    told = viewer is not None and f"{state.life}:2" in state.seats[viewer].hand
    loose = [card for place in places for card in place if not (told and card == WILD)]
    rng.shuffle(loose)
    aside, out, *hands = (
        in_order(card if told and card == WILD else loose.pop() for card in place)
        for place in places
    )
    for seat, hand in zip(others, hands, strict=True):
        state = state.with_seat(seat, hand=hand)
    plays = [
        play if play.snitch is not None else replace(play, bluff=rng.random() < 0.5)
        for play in state.trick.plays
    ]
    return replace(state, aside=aside, out_of_play=out, luck="").with_trick(plays=tuple(plays))


def all_that_is_sent(state, viewer):
    prompts = GAME.prompts(state)
    own = [(it.key, it.offer, it.seconds) for it in prompts if it.seat == viewer]
    clocks = [(it.seat, it.seconds) for it in prompts if it.need is Need.DUTY]
    return json.dumps([GAME.view(state, viewer), own, clocks])


@every_size
def test_unseen_cards_never_change_a_view_a_prompt_or_a_clock(seats):
    rng = Random(seats)
    for state, _, _ in sampled(seats, 5):
        for viewer in (rng.choice([None, *range(seats)]), GAME.view(state, None)["turn"]):
            other = reshuffled(state, viewer, rng)
            assert all_that_is_sent(other, viewer) == all_that_is_sent(state, viewer)


def test_a_seat_sees_what_a_watcher_sees_and_its_own_view():
    for state, _, _ in sampled(4, 5):
        for seat in range(4):
            assert GAME.view(state, seat) == GAME.view(state, None) | GAME.own_view(state, seat)


@every_size
def test_the_log_names_no_card_that_was_not_played(seats):
    for table, _ in histories(seats):
        log = json.dumps(table.events).replace('"wild":', "")
        assert {card for card in DECK if f'"{card}"' in log} == {
            each["card"] for each in table.told("play")
        }
