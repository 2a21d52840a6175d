from collections import Counter
from random import Random
from typing import Final

from game.contract import Deal, Json
from game.game_of_bluffs import opening
from game.game_of_bluffs.cards import DECK, in_order
from game.game_of_bluffs.menu import MENU, SETS
from game.game_of_bluffs.state import GameOfBluffsState, Rules, Seat

OPTIONS: Final = {
    "drinks": tuple(SETS),
    "style": ("confessions", "tall_tales"),
    "first_hostess": ("race", "lots"),
    "losing": ("by_size", "first_out", "fewest_positives"),
}
MOST_SEATS_FOR_FIRST_OUT: Final = 5


def shuffle(seats: int, rng: Random) -> list[str]:
    return rng.sample(DECK, len(DECK))


def start(deal: Deal) -> GameOfBluffsState:
    each, aside = divmod(len(deal.deck), deal.seats)
    seats = tuple(
        Seat(
            hand=in_order(deal.deck[aside + seat * each :][:each]),
            bot=seat in deal.bots,
            dry=seat in deal.bots,
            adult=deal.memories.get(seat, {}).get("adult", False),
            water=deal.memories.get(seat, {}).get("water", False),
        )
        for seat in range(deal.seats)
    )
    rules = _rules(deal)
    drinks = _drinks(deal, rules.drink_set)
    return opening.count_down_if_ready(
        GameOfBluffsState(rules, seats, tuple(deal.deck[:aside]), drinks)
    )


def memory(state: GameOfBluffsState, seat: int) -> Json:
    player = state.seats[seat]
    if player.bot:
        return {}
    return {
        "adult": player.adult,
        "water": player.water,
        "set": state.rules.drink_set,
        "drinks": list(state.drinks),
    }


def _rules(deal: Deal) -> Rules:
    chosen = {key: deal.options.get(key, values[0]) for key, values in OPTIONS.items()}
    losing = chosen["losing"]
    if losing == "by_size":
        losing = "first_out" if deal.seats <= MOST_SEATS_FOR_FIRST_OUT else "fewest_positives"
    return Rules(
        turn_seconds=deal.options["turn_seconds"],
        style=chosen["style"],
        drink_set=chosen["drinks"],
        first_hostess=chosen["first_hostess"],
        losing=losing,
    )


def _drinks(deal: Deal, drink_set: str) -> tuple[str, ...]:
    """What most of these people last drank, unless the host has since picked the other set."""
    remembered = Counter(
        tuple(each["drinks"])
        for each in deal.memories.values()
        if each.get("set") == drink_set and set(each["drinks"]) <= set(MENU)
    )
    return max(remembered, key=remembered.__getitem__, default=SETS[drink_set])
