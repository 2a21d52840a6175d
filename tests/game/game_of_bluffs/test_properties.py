"""What holds in every deal and every night, under both presets and random options."""

import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.contract import Need
from game.game_of_bluffs.cards import DECK, WILD, in_order
from game.game_of_bluffs.state import Had, Phase
from game.playthrough import Playthrough
from tests.game.game_of_bluffs.histories import histories, nights
from tests.game.game_of_bluffs.positions import GAME

NAMES = list("ABCDEFGH")
every_size = pytest.mark.parametrize("seats", range(4, 9))


def sampled(seats, every):
    return [step for _, steps in histories(seats) for step in steps[::every] + steps[-1:]]


@every_size
def test_every_round_ends_with_points_and_a_log_that_can_be_told(seats):
    for table, _ in histories(seats):
        assert min(table.points()) >= 0
        assert all(table.points()[each["seat"]] == 0 for each in table.told("leave"))
        assert all(table.points()[each["seat"]] == 0 for each in table.told("loser"))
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
    for state, prompts, _ in sampled(seats, 47):
        for prompt in prompts:
            for choice in json.loads(json.dumps(prompt.offer["choices"])):
                GAME.apply(state, prompt.seat, GAME.resolve(state, prompt, choice, Random(0)))


def reshuffled(state, viewer, rng):
    """Deal again what the viewer cannot see, and change what else is not hers to know."""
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
        if seat != viewer:
            state = state.with_seat(seat, had=Had(rng.randrange(99), rng.randrange(99)))
    plays = [
        play if play.snitch is not None else replace(play, bluff=rng.random() < 0.5)
        for play in state.trick.plays
    ]
    return replace(state, aside=aside, out_of_play=out, luck="").with_trick(plays=tuple(plays))


def all_that_is_sent(state, viewer):
    prompts = GAME.prompts(state)
    own = [(it.key, it.offer, it.seconds) for it in prompts if it.seat == viewer]
    clocks = [(it.seat, it.seconds) for it in prompts if it.need is Need.DUTY]
    return json.dumps([GAME.view(state, viewer), own, clocks, GAME.carry(state)])


@every_size
def test_unseen_cards_and_others_counts_never_change_a_view_a_prompt_or_a_clock(seats):
    rng = Random(seats)
    for state, _, _ in sampled(seats, 13):
        for viewer in (rng.choice([None, *range(seats)]), GAME.view(state, None)["turn"]):
            other = reshuffled(state, viewer, rng)
            assert all_that_is_sent(other, viewer) == all_that_is_sent(state, viewer)


def test_a_seat_sees_what_a_watcher_sees_and_its_own_view():
    for state, _, _ in sampled(4, 13):
        for seat in range(4):
            assert GAME.view(state, seat) == GAME.view(state, None) | GAME.own_view(state, seat)


@every_size
def test_the_log_names_no_card_that_was_not_played(seats):
    for table, _ in histories(seats):
        log = json.dumps(table.events).replace('"wild":', "")
        assert {card for card in DECK if f'"{card}"' in log} == {
            each["card"] for each in table.told("play")
        }


@every_size
def test_a_deal_replays_from_its_stored_moves(seats):
    for table, _ in histories(seats)[::3]:
        again = Playthrough(GAME, table.deal)
        for seat, action, *_ in table.history:
            again.take(seat, action, GAME.apply(again.state, seat, json.loads(json.dumps(action))))
        assert (again.state, again.events) == (table.state, table.events)


@every_size
def test_no_serving_passes_the_limit_or_reaches_someone_out_of_the_deal(seats):
    for table, _ in histories(seats):
        limit = table.deal.options["most_drinks"]
        out = {seat for seat, dealt_in in enumerate(table.each("dealt_in")) if not dealt_in}
        for event in table.events:
            if event["kind"] == "leave":
                out.add(event["seat"])
            elif event["kind"] == "drinks":
                assert limit == "unlimited" or max(event["counts"]) <= int(limit)
                assert not any(event["counts"][seat] for seat in out)


@every_size
def test_someone_out_of_the_deal_is_asked_nothing_but_to_vote_if_she_is_there(seats):
    for state, prompts, _ in sampled(seats, 1):
        for prompt in (each for each in prompts if each.seat not in state.in_play):
            assert (prompt.offer["kind"], prompt.need) == ("vote", Need.CHANCE)
            assert state.night_deal
            assert not state.seats[prompt.seat].absent


@every_size
def test_a_night_has_one_race_and_one_life_suit_and_ends_with_two_people(seats):
    for night in nights(seats):
        tables = [table for table, _ in night]
        dealt = [event for table in tables for event in table.told("deal")]
        assert all(event["carried"] for event in dealt[1:])
        assert len({table.view()["life"] for table in tables} - {None}) <= 1
        assert len(tables[-1].view()["night"]["standing"]) == 2


@every_size
def test_what_is_carried_passes_untouched_through_a_missed_deal(seats):
    for night in nights(seats):
        for (before, _), (table, _) in pairwise(night):
            for seat in table.deal.night.absent - table.deal.night.sat_down:
                assert (
                    GAME.carry(table.state)["seats"][seat]
                    == GAME.carry(before.state)["seats"][seat]
                )
                assert not GAME.points(table.state)[seat].played


@every_size
def test_a_players_count_is_the_sum_of_her_servings_all_night(seats):
    for night in nights(seats):
        servings = [event["counts"] for table, _ in night for event in table.told("drinks")]
        for seat in range(seats):
            assert night[-1][0].view(seat)["had"]["drinks"] == sum(each[seat] for each in servings)


def test_the_random_nights_reach_what_is_rare():
    deals = [deal for seats in range(4, 9) for night in nights(seats) for deal in night]
    views = [GAME.view(steps[0][0], None) for _, steps in deals]
    assert any(sum(seat["dealt_in"] for seat in view["seats"]) == 3 for view in views)
    assert any(seat["away"] and seat["negatives"] for view in views for seat in view["seats"])
    assert any(seat["shielded"] for view in views for seat in view["seats"])
    assert any(len(table.told("verdict")) == 2 for table, _ in deals)
    assert any(by and by.offer.get("seated") for _, steps in deals for *_, by in steps)
