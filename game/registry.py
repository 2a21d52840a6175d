"""The games that this server offers."""

from collections import UserDict
from collections.abc import Iterable
from typing import Any, Final

from game.base import BaseGame
from game.bluff import Bluff
from game.challenges import CHALLENGE_AWARDS, CHALLENGE_STATISTICS
from game.contract import Game
from game.game_of_bluffs import GameOfBluffs
from game.statistics import Award, Statistic


class _ProtocolGame(BaseGame[Any]):
    """A game that only fits the `Game` protocol, as in release 0.1, with what that implied."""

    statistics = CHALLENGE_STATISTICS
    awards = CHALLENGE_AWARDS

    def __init__(self, game: Game[Any]) -> None:
        self.table_sizes = tuple(range(game.min_seats, game.max_seats + 1))
        names = {*vars(Game), *Game.__annotations__}
        vars(self).update({name: getattr(game, name) for name in names if name[0] != "_"})


class Registry(UserDict[str, BaseGame[Any]]):
    """Games by slug."""

    def __setitem__(self, slug: str, game: Game[Any]) -> None:
        self.data[slug] = game if isinstance(game, BaseGame) else _ProtocolGame(game)  # type: ignore[abstract]

    def register(self, game: Game[Any]) -> None:
        self[game.slug] = game

    def statistics(self, slugs: Iterable[str] | None = None) -> list[Statistic]:
        """What these games count, or all games, with each key once."""
        named = {each.key: each for game in self._among(slugs) for each in game.statistics}
        return list(named.values())

    def awards(self, slugs: Iterable[str]) -> list[Award]:
        return list(dict.fromkeys(each for game in self._among(slugs) for each in game.awards))

    def _among(self, slugs: Iterable[str] | None) -> list[BaseGame[Any]]:
        wanted = set(self if slugs is None else slugs)
        return [game for slug, game in self.items() if slug in wanted]


GAMES: Final = Registry()
GAMES.register(Bluff())
GAMES.register(GameOfBluffs())

DEFAULT_GAME: Final = Bluff.slug
