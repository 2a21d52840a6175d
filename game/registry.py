"""The games that this server offers."""

from collections.abc import Iterable
from typing import Any, Final

from game.base import BaseGame
from game.bluff import Bluff
from game.game_of_bluffs import GameOfBluffs
from game.statistics import Award, Statistic


class Registry(dict[str, BaseGame[Any]]):
    """Games by slug."""

    def register(self, game: BaseGame[Any]) -> None:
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
