"""Bluff: shed your cards face down, say what they are, and hope to be believed."""

from collections.abc import Mapping, Sequence

from game.bluff import answers, deal, history, rules, scoring, views
from game.bluff.bots import LEVELS
from game.bluff.state import BluffState
from game.contract import Bot, Json, translatable


class Bluff:
    slug = "bluff"
    title = translatable("Bluff")
    rules_version = 1
    min_seats = rules.FEWEST_SEATS
    max_seats = 8
    table_sizes = tuple(range(min_seats, max_seats + 1))
    options: Mapping[str, Sequence[bool | str]] = dict.fromkeys(deal.HOUSE_RULES, (False, True))
    bots: Mapping[str, Bot] = LEVELS

    shuffle = staticmethod(deal.shuffle)
    start = staticmethod(deal.start)
    prompts = staticmethod(answers.prompts)
    resolve = staticmethod(answers.resolve)
    apply = staticmethod(rules.apply)
    view = staticmethod(views.view)
    own_view = staticmethod(views.own_view)
    points = staticmethod(scoring.points)
    challenges = staticmethod(history.challenges)
    narrate = staticmethod(history.narrate)

    @staticmethod
    def playing(state: BluffState) -> list[int]:
        return state.playing

    @staticmethod
    def has_the_floor(state: BluffState, seat: int) -> bool:
        return False

    @staticmethod
    def memory(state: BluffState, seat: int) -> Json:
        return {}
