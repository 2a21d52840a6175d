"""Bluff: shed your cards face down, say what they are, and hope to be believed."""

from collections.abc import Mapping, Sequence

from game.base import BaseGame
from game.bluff import answers, deal, history, rules, scoring, views
from game.bluff.bots import LEVELS
from game.bluff.lesson import FIRST_ROUND
from game.bluff.state import BluffState
from game.challenges import CHALLENGE_AWARDS, CHALLENGE_STATISTICS
from game.contract import Bot, translatable


class Bluff(BaseGame[BluffState]):
    slug = "bluff"
    title = translatable("Bluff")
    summary = translatable(
        "Play cards face down, say what they are, and lie if you dare: the first empty hand wins."
    )
    lesson = FIRST_ROUND
    table_sizes = range(rules.FEWEST_SEATS, 9)
    fewest_playing = rules.FEWEST_SEATS
    statistics = CHALLENGE_STATISTICS
    awards = CHALLENGE_AWARDS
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
    behind = staticmethod(scoring.behind)
    challenges = staticmethod(history.challenges)
    open_claim = staticmethod(history.open_claim)
    verdicts = staticmethod(history.verdicts)
    showdown_seconds = staticmethod(history.showdown_seconds)
    uncalled_lies = staticmethod(history.uncalled_lies)
    narrate = staticmethod(history.narrate)

    @staticmethod
    def playing(state: BluffState) -> list[int]:
        return state.playing
