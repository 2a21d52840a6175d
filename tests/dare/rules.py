"""Dare: look at your one card, then dare or fold. The highest card that dared wins."""

from dataclasses import dataclass, replace

from game.base import BaseGame
from game.contract import LEAVE, Prompt, Score, Step
from game.refusal import Refusal
from game.statistics import Award, Statistic

CHOICES = ("dare", "fold")
DARES = Statistic("dares", "Dares taken")


@dataclass(frozen=True)
class DareState:
    cards: tuple[str, ...]
    turn_seconds: int
    choices: tuple[str | None, ...]


class Dare(BaseGame[DareState]):
    slug = "dare"
    title = "Dare"
    table_sizes = (2, 4)
    statistics = (DARES,)
    awards = (Award("boldest", "Boldest", DARES, ("%(count)s dare", "%(count)s dares")),)

    def shuffle(self, seats, rng):
        return rng.sample([f"{rank}S" for rank in range(2, 10)], seats)

    def start(self, deal):
        return DareState(tuple(deal.deck), deal.options["turn_seconds"], (None,) * deal.seats)

    def prompts(self, state):
        offer = {"kind": "choose", "actions": list(CHOICES)}
        return [
            Prompt(f"choose-{seat}", seat, offer, state.turn_seconds, default={"action": "fold"})
            for seat, choice in enumerate(state.choices)
            if choice is None
        ]

    def resolve(self, state, prompt, answer, rng):
        if answer.get("action") not in CHOICES:
            raise Refusal("bad_action", "Dare or fold.")
        return {"action": answer["action"]}

    def apply(self, state, seat, action):
        choices = (*state.choices[:seat], action["action"], *state.choices[seat + 1 :])
        return Step(replace(state, choices=choices), [{"kind": action["action"], "seat": seat}])

    def view(self, state, seat):
        return {
            "seats": [
                {"cards": int(choice is None), "left": choice == LEAVE["action"]}
                for choice in state.choices
            ],
            "hand": None if seat is None else [state.cards[seat]],
        }

    def points(self, state):
        if None in state.choices:
            return None
        seats = list(zip(state.cards, state.choices, strict=True))
        best = max((card for card, choice in seats if choice == "dare"), default=None)
        return [_score(choice == "dare", card == best) for card, choice in seats]


def _score(dared, highest):
    if not dared:
        return Score({"folded": -1})
    parts = {"highest_card": 3} if highest else {"beaten": -2}
    return Score(parts, won=highest, statistics={DARES.key: 1})
