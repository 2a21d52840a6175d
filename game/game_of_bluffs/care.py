"""A player's own count for the evening. It goes into her view and her memory, and nowhere else."""

from typing import Final

from game.contract import Json
from game.game_of_bluffs.state import GameOfBluffsState, Had

DRINKS_BETWEEN_OFFERS: Final = 8


def recalled(memory: Json, evening: int) -> Had:
    return Had(**memory["had"]) if memory.get("evening") == evening else Had()


def own_count(table: GameOfBluffsState, seat: int) -> Json:
    """Every glass is counted, but only alcohol brings an offer of water nearer."""
    player = table.seats[seat]
    may_need_water = table.alcoholic and seat in table.in_play and not (player.water or player.dry)
    return {
        "drinks": player.had.drinks,
        "alcoholic": player.had.alcoholic,
        "water_offer": player.had.alcoholic // DRINKS_BETWEEN_OFFERS if may_need_water else 0,
    }
