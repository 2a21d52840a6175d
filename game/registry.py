from typing import Any, Final

from game.bluff import Bluff
from game.contract import Game

GAMES: Final[dict[str, Game[Any]]] = {game.slug: game for game in (Bluff(),)}
DEFAULT_GAME: Final = Bluff.slug
