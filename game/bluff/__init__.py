"""Bluff: shed your cards face down, say what they are, and hope to be believed."""

from game.bluff import answers, deal, rules, scoring, views
from game.bluff.state import Table


class Bluff:
    slug = "bluff"
    rules_version = 1
    min_seats = rules.FEWEST_SEATS
    max_seats = 8

    shuffle = staticmethod(deal.shuffle)
    start = staticmethod(deal.start)
    prompts = staticmethod(answers.prompts)
    resolve = staticmethod(answers.resolve)
    apply = staticmethod(rules.apply)
    view = staticmethod(views.view)
    points = staticmethod(scoring.points)

    @staticmethod
    def playing(state: Table) -> list[int]:
        return state.playing
