"""Seeded random play, with time-outs, bots, and people who sit down or are absent."""

import json
from functools import cache
from random import Random

from game.contract import Need, Night
from game.game_of_bluffs.deal import OPTIONS
from game.game_of_bluffs.state import Phase
from tests.game.game_of_bluffs.positions import GAME, Round

MOST_MOVES = 2000
NIGHTS = ("quick_deal", "traditional", "any", "another")
"""A preset's name, or the seed of a random combination."""


def any_options(rng):
    return {key: rng.choice(values) for key, values in OPTIONS.items()}


def play(table, rng, leave_in, restlessness):
    """Each state, with its prompts and the one answered next, or None where someone sat down."""
    steps = []
    while table.prompts:
        assert len(steps) < MOST_MOVES, "the round does not end"
        state, prompts = table.state, table.prompts
        if state.phase is leave_in or rng.random() < restlessness:
            leave_in = None if state.phase is leave_in else leave_in
            steps.append((state, prompts, None))
            table.leave(
                rng.choice([seat for seat in state.standing if seat not in table.deal.bots])
            )
            continue
        pressing = [each for each in prompts if each.need is not Need.OPTIONAL or each.seconds]
        prompt = rng.choice(prompts if rng.random() < 0.1 else pressing)
        steps.append((state, prompts, prompt))
        table.answer(prompt, _answer(table, prompt, rng))
    return [*steps, (table.state, [], None)]


def _answer(table, prompt, rng):
    if prompt.seconds and (rng.random() < 0.3 or not prompt.offer["choices"]):
        return prompt.default
    if prompt.seat in table.deal.bots:
        return GAME.bots["sensible"](table.sight(prompt), rng) or prompt.default
    return rng.choice(prompt.offer["choices"])


@cache
def single_deal(seats, leave_in):
    rng = Random(f"{seats} {leave_in}")
    needs = {
        Phase.AGE: {"drinks": "classic"},
        Phase.RACE: {"first_hostess": "race"},
        Phase.CHOICES: {"next_hostess": "named"},
        Phase.DECLARE: {"style": "confessions"},
    }
    options = any_options(rng) | {"length": "deal"} | needs.get(leave_in, {})
    table = Round(seats, seed=rng.random(), **options)
    return table, play(table, rng, leave_in, 0)


@cache
def whole_night(seats, name):
    """Deal as a room does, until fewer than three people stand."""
    rng = Random(f"{seats} {name}")
    options = any_options(rng) | GAME.presets.get(name, {}) | {"length": "night"}
    bots = rng.sample(range(seats), rng.randint(max(seats - 6, 0), seats - 4))
    people = {*range(seats)} - {*bots}
    deals, carried, memories, sat_down = [], {}, {}, frozenset()
    while len(people - sat_down) >= 3:
        absent = {seat for seat in people if rng.random() < 0.2}
        if seats - len(absent | sat_down) < 3:
            continue
        night = Night(len(deals) + 1, carried, sat_down, frozenset(absent))
        table = Round(
            seats, seed=rng.random(), memories=memories, bots=bots, night=night, **options
        )
        deals.append((table, play(table, rng, rng.choice([*Phase]), 0.003)))
        carried = json.loads(json.dumps(GAME.carry(table.state)))
        memories = json.loads(json.dumps([GAME.memory(table.state, seat) for seat in range(seats)]))
        memories = dict(enumerate(memories))
        sat_down = frozenset(people - {*GAME.playing(table.state)})
    return deals


def nights(seats):
    return [whole_night(seats, name) for name in NIGHTS]


def histories(seats):
    """Every deal, on its own or in a night."""
    singles = [single_deal(seats, phase) for phase in Phase]
    return singles + [deal for night in nights(seats) for deal in night]
