"""What can be in the glasses. A suit keeps its name on the socket whatever its drink is."""

from typing import Final

from game.game_of_bluffs.cards import SUITS

SOFT: Final = ("chai", "cola", "lemonade", "mango", "coffee", "coconut", "sharbat", "lassi")
SETS: Final[dict[str, tuple[str, ...]]] = {"classic": SUITS, "alcohol_free": SOFT}
ALCOHOLIC: Final = (*SUITS, "wine", "cider")
MENU: Final = ("water", *SOFT, "juice", "soda", *ALCOHOLIC)
