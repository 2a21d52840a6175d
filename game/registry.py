from typing import Any, Final

from game.bluff import Bluff
from game.contract import Game
from game.game_of_bluffs import GameOfBluffs

GAMES: Final[dict[str, Game[Any]]] = {Bluff.slug: Bluff(), GameOfBluffs.slug: GameOfBluffs()}
DEFAULT_GAME: Final = Bluff.slug
