"""Tables to test on, driven only through the contract."""

from dataclasses import replace
from random import Random

import pytest

from game.contract import LEAVE, STAND_IN, Deal, Need
from game.game_of_bluffs import GameOfBluffs
from game.game_of_bluffs.cards import DECK, in_order
from game.game_of_bluffs.state import Trick
from game.playthrough import Playthrough
from game.refusal import Refusal

GAME = GameOfBluffs()


class Round(Playthrough):
    def __init__(
        self,
        seats=4,
        *,
        seed=0,
        memories=None,
        bots=(),
        version=2,
        evening=1,
        night=None,
        **options,
    ):
        self.rng = Random(seed)
        deck = GAME.shuffle(seats, self.rng)
        options = {"turn_seconds": 25, **options}
        deal = Deal(
            seats, deck, 0, options, memories or {}, frozenset(bots), version, evening, night
        )
        super().__init__(GAME, deal)

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    def each(self, fact):
        return [seat[fact] for seat in self.view()["seats"]]

    def told(self, kind):
        return [event for event in self.events if event["kind"] == kind]

    def prompt(self, seat, kind=None):
        own = (each for each in self.prompts if each.seat == seat)
        if kind:
            return next((each for each in own if each.offer["kind"] == kind), None)
        return next((each for each in own if each.need is not Need.OPTIONAL), None)

    def asked(self):
        return {each.seat: each.offer["kind"] for each in self.prompts if each.need is Need.DUTY}

    def offered(self, seat, field):
        choices = self.prompt(seat).offer["choices"]
        return list(dict.fromkeys(each[field] for each in choices if field in each))

    def answer(self, prompt, answer, *, minded=False):
        action = GAME.resolve(self.state, prompt, answer, self.rng)
        note = {STAND_IN: True} if minded else {}
        self.take(
            prompt.seat, action | note, GAME.apply(self.state, prompt.seat, action | note), note
        )
        return self

    def act(self, seat, /, action, kind=None, *, minded=False, **fields):
        return self.answer(self.prompt(seat, kind), {"action": action, **fields}, minded=minded)

    def refused(self, prompt, **answer):
        with pytest.raises(Refusal) as caught:
            self.answer(prompt, answer)
        return caught.value.code

    def play(self, *cards, **fields):
        for card in cards:
            self.act(self.view()["turn"], "play", card=card, **fields)
        return self

    def accuse(self, snitch, accused, **how):
        chances = (each for each in self.prompts if each.offer.get("accused") == accused)
        prompt = next(each for each in chances if each.seat == snitch)
        return self.answer(prompt, {"action": "accuse", "seat": accused}, **how)

    def choose(self, seat, *options):
        for option in options:
            self.act(seat, "choose", option=option)
        return self

    def time_out(self, *seats):
        for seat in seats:
            self.answer(self.prompt(seat), self.prompt(seat).default)
        return self

    def lapse(self):
        """Let the countdown, or the five seconds for accusing, run out."""
        while timed := [it for it in self.prompts if it.need is not Need.DUTY and it.seconds]:
            self.answer(timed[0], timed[0].default)
        return self

    def trick(self, *cards):
        return self.play(*cards).lapse()

    def leave(self, *seats):
        for seat in seats:
            self.take(seat, LEAVE, GAME.apply(self.state, seat, LEAVE))
        return self

    def having(self, **facts):
        """Set a fact for every seat, such as `positives=[1, 0, 2, 0]`."""
        for name, values in facts.items():
            for seat, value in enumerate(values):
                self.state = self.state.with_seat(seat, **{name: value})
        return self.changed()

    def changed(self, **changes):
        self.state = replace(self.state, **changes)
        self.prompts = GAME.prompts(self.state)
        return self

    def points(self):
        return [score.points for score in GAME.points(self.state)]


def first_trick(*hands, aside="", **options):
    """Seat 0 is the hostess, and about to lead."""
    options = {"drinks": "alcohol_free", "first_hostess": "lots", **options}
    table = Round(len(hands), **options).lapse()
    held = [in_order(hand.split()) for hand in hands]
    used = [*aside.split(), *(card for hand in held for card in hand)]
    assert len(used) == len(set(used))
    rest = tuple(card for card in DECK if card not in used)
    table.events.clear()
    return table.having(hand=held).changed(hostess=0, aside=tuple(aside.split()), out_of_play=rest)


def later_trick(*hands, **options):
    """Rum is the life suit, and seat 0 has just won a trick."""
    table = first_trick(*hands, **options).having(tricks=[1])
    return table.changed(life="rum", trick=Trick(2), last_trick=Trick(1, winner=0))


def gin_led(**options):
    """Seat 1 has bluffed and seat 2 has not. Seat 3 is on turn, and seat 0 will win."""
    table = later_trick(
        "gin:1 beer:1 beer:10 beer:3 tequila:1",
        "gin:10 vodka:2 beer:6 beer:9 tequila:10",
        "vodka:7 beer:5 beer:7 brandy:1 tequila:3",
        "gin:2 beer:2 brandy:10 brandy:3 tequila:6",
        **options,
    )
    return table.play("gin:1", "vodka:2", "vodka:7")


def last_trick(**options):
    """Seat 0 will win it, and seat 2 alone will run out."""
    return later_trick("gin:1 beer:1", "gin:10 beer:10", "gin:3", "gin:2 beer:2", **options)


def finish(table):
    return table.trick("gin:1", "gin:10", "gin:3", "gin:2")
