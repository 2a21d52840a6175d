"""A table written out as hands, and played by naming moves."""

from itertools import combinations
from random import Random

import pytest

from game.bluff import Bluff
from game.bluff.cards import in_order
from game.bluff.state import BluffState, HouseRules, Seat
from game.contract import LEAVE, STAND_IN

HOUSES = [
    dict.fromkeys(chosen, True)
    for size in range(len(Bluff.options) + 1)
    for chosen in combinations(Bluff.options, size)
]
every_house = pytest.mark.parametrize("house", HOUSES, ids=lambda it: "+".join(it) or "default")


class Position:
    def __init__(self, *hands, pile="", turn=0, decks=1, **house):
        seats = tuple(Seat(in_order(hand.split())) for hand in hands)
        self.state = BluffState(
            seats,
            turn,
            turn_seconds=25,
            pile=tuple(pile.split()),
            decks=decks,
            house=HouseRules(**house),
        )
        self.events = []

    @property
    def prompt(self):
        return self.prompts[self.state.turn]

    @property
    def prompts(self):
        return {prompt.seat: prompt for prompt in Bluff.prompts(self.state)}

    @property
    def asked(self):
        return self.prompt.seat, self.prompt.offer["actions"]

    @property
    def points(self):
        return [score.points for score in Bluff.points(self.state)]

    def hand(self, seat):
        return " ".join(self.view(seat)["hand"])

    def view(self, seat=None):
        return Bluff.view(self.state, seat)

    def answer(self, by=None, stand_in=False, **answer):
        prompt = self.prompt if by is None else self.prompts[by]
        action = Bluff.resolve(self.state, prompt, answer, Random())
        return self._apply(prompt.seat, action | {STAND_IN: True} if stand_in else action)

    def play(self, cards, rank, **who):
        return self.answer(action="play", cards=cards.split(), rank=rank, **who)

    def passes(self, times=1):
        for _ in range(times):
            self.answer(action="pass")
        return self

    def call(self, **who):
        return self.answer(action="call", **who)

    def time_out(self):
        return self.answer(**self.prompt.default)

    def leave(self, seat):
        return self._apply(seat, LEAVE)

    def _apply(self, seat, action):
        step = Bluff.apply(self.state, seat, action)
        self.state = step.state
        self.events += step.events
        return self


def three(**options):
    return Position("KS KH 2S", "3S 3H 3D", "4S 4H 4D 4C", **options)


def four(**options):
    return Position("KS KH 2S", "3S 3H 3D", "4S 4H 4D 4C", "5S 5H 5D 5C 6S", **options)
