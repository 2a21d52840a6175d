"""The Game of Bluffs: take tricks in eight drinks, catch bluffers, and don't be the one asked."""

from collections.abc import Mapping, Sequence

from game.base import BaseGame
from game.challenges import CHALLENGE_AWARDS, CHALLENGE_STATISTICS
from game.contract import Bot, translatable
from game.game_of_bluffs import answers, asking, bot, deal, history, night, rules, scoring, views
from game.game_of_bluffs.lesson import FIRST_ROUND
from game.game_of_bluffs.state import GameOfBluffsState


class GameOfBluffs(BaseGame[GameOfBluffsState]):
    slug = "game-of-bluffs"
    title = translatable("The Game of Bluffs")
    summary = translatable(
        "Win tricks in eight drinks and catch the bluffers, or lose and answer a question."
    )
    notice = translatable(
        "This is a drinking game that can be played with anything: chai or water will do."
    )
    practice_options: Mapping[str, bool | str] = {"drinks": "alcohol_free"}
    lesson = FIRST_ROUND
    table_sizes = range(4, 9)
    fewest_playing = night.FEWEST_STANDING
    rules_version = 2
    statistics = CHALLENGE_STATISTICS
    awards = CHALLENGE_AWARDS
    options: Mapping[str, Sequence[bool | str]] = deal.OPTIONS
    presets: Mapping[str, Mapping[str, bool | str]] = deal.PRESETS
    bots: Mapping[str, Bot] = {"sensible": bot.sensible}

    shuffle = staticmethod(deal.shuffle)
    start = staticmethod(deal.start)
    memory = staticmethod(deal.memory)
    voted = staticmethod(deal.voted)
    is_night = staticmethod(night.is_night)
    carry = staticmethod(night.carry)
    prompts = staticmethod(asking.prompts)
    has_the_floor = staticmethod(asking.has_the_floor)
    topic = staticmethod(asking.topic)
    resolve = staticmethod(answers.resolve)
    apply = staticmethod(rules.apply)
    view = staticmethod(views.view)
    own_view = staticmethod(views.own_view)
    points = staticmethod(scoring.points)
    behind = staticmethod(scoring.behind)
    challenges = staticmethod(history.challenges)
    showdown_seconds = staticmethod(history.showdown_seconds)
    uncalled_lies = staticmethod(history.uncalled_lies)
    narrate = staticmethod(history.narrate)

    @staticmethod
    def playing(state: GameOfBluffsState) -> list[int]:
        return state.standing
