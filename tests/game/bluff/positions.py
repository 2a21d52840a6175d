"""A table written out as hands, and played by naming moves."""

from random import Random

from game.bluff import Bluff
from game.bluff.cards import in_order
from game.bluff.state import Seat, Table
from game.contract import LEAVE


class Position:
    def __init__(self, *hands, pile="", turn=0):
        seats = tuple(Seat(in_order(hand.split())) for hand in hands)
        self.state = Table(seats, turn, turn_seconds=25, pile=tuple(pile.split()))
        self.events = []

    @property
    def prompt(self):
        (only,) = Bluff.prompts(self.state)
        return only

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

    def answer(self, **answer):
        return self._apply(
            self.prompt.seat, Bluff.resolve(self.state, self.prompt, answer, Random())
        )

    def play(self, cards, rank):
        return self.answer(action="play", cards=cards.split(), rank=rank)

    def passes(self, times=1):
        for _ in range(times):
            self.answer(action="pass")
        return self

    def call(self):
        return self.answer(action="call")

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
