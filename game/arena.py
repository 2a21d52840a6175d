"""Seeded matches between bots, with no room and no clock."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import Any, Final

from game.base import BaseGame
from game.contract import Bot, Deal, Json, Need, Prompt
from game.playthrough import Playthrough

MOST_MOVES: Final = 2000
"""Some strategies hand a pile to and fro for ever. Such a round is stopped, and won by nobody."""

_Z: Final = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Match:
    """One challenger against a table of one other strategy."""

    game: BaseGame[Any]
    challenger: Bot
    field: Bot
    seats: int
    options: Mapping[str, Any]

    def outcomes(self, rounds: int, seed: int) -> Iterator[bool | None]:
        """Whether the challenger won each round, or None if it had to be stopped."""
        return (self.outcome(*played) for played in self.played(rounds, seed))

    def played(self, rounds: int, seed: int) -> Iterator[tuple[int, Playthrough]]:
        """Each round, with the challenger's seat in it."""
        for number in range(rounds):
            # Seat 0 opens, so the challenger takes every place in the order equally often.
            place = number % self.seats
            bots = [self.challenger if seat == place else self.field for seat in range(self.seats)]
            yield place, play_round(self.game, bots, self.options, Random(f"{seed} {number}"))

    def outcome(self, place: int, playthrough: Playthrough) -> bool | None:
        scores = self.game.points(playthrough.state)
        return scores[place].won if scores else None


@dataclass(frozen=True, slots=True)
class Result:
    rounds: int
    wins: int
    unfinished: int

    @classmethod
    def of(cls, outcomes: Iterable[bool | None]) -> "Result":
        each = list(outcomes)
        return cls(len(each), each.count(True), each.count(None))

    @property
    def rate(self) -> float:
        return self.wins / self.rounds

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which holds up near 0 and 1.

        >>> [round(end, 4) for end in Result(rounds=263, wins=81, unfinished=0).interval]
        [0.2553, 0.3662]
        """
        centre = self.wins + _Z**2 / 2
        spread = _Z * sqrt(self.wins * (1 - self.rate) + _Z**2 / 4)
        scale = self.rounds + _Z**2
        return max((centre - spread) / scale, 0), min((centre + spread) / scale, 1)


def play_round(
    game: BaseGame[Any], bots: Sequence[Bot], options: Mapping[str, Any], rng: Random
) -> Playthrough:
    """Play until the round ends or `MOST_MOVES` are made. An illegal answer raises `Refusal`."""
    seats = len(bots)
    defaults = {"turn_seconds": 25} | {key: values[0] for key, values in game.options.items()}
    deck = game.shuffle(seats, rng)
    playthrough = Playthrough(
        game,
        Deal(
            seats, deck, 0, {**defaults, **options}, {}, frozenset(range(seats)), game.rules_version
        ),
    )
    for _ in range(MOST_MOVES):
        if not playthrough.prompts:
            break
        prompt, answer = _first_answer(playthrough, bots, rng)
        action = game.resolve(playthrough.state, prompt, answer, rng)
        playthrough.take(prompt.seat, action, game.apply(playthrough.state, prompt.seat, action))
    return playthrough


def _first_answer(
    playthrough: Playthrough, bots: Sequence[Bot], rng: Random
) -> tuple[Prompt, Json]:
    """Chances come before duties, and who is quickest among them is luck."""
    asked = [prompt for prompt in playthrough.prompts if prompt.need is not Need.OPTIONAL]
    rng.shuffle(asked)
    asked.sort(key=lambda prompt: prompt.need is Need.DUTY)
    for prompt in asked:
        if (answer := bots[prompt.seat](playthrough.sight(prompt), rng)) is not None:
            return prompt, answer
    if asked:
        return asked[-1], asked[-1].default
    # Nobody is being asked, so the game is waiting for a clock, such as a countdown.
    timed = [prompt for prompt in playthrough.prompts if prompt.seconds is not None]
    soonest = min(timed, key=lambda prompt: prompt.seconds or 0)
    return soonest, soonest.default
