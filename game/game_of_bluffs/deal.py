"""The host's options, the deal, and what is remembered for the next one."""

from collections import Counter
from dataclasses import asdict, replace
from random import Random
from typing import Final

from game.contract import Deal, Json, Night
from game.game_of_bluffs import care, night, opening
from game.game_of_bluffs.cards import DECK, SUITS, Cards, in_order
from game.game_of_bluffs.menu import MENU, SETS
from game.game_of_bluffs.state import GameOfBluffsState, Phase, Rules, Seat

TABLE_RULES: Final = {
    "length": ("deal", "night"),
    "next_hostess": ("winner", "named"),
    "life_suit_lead": ("enforced", "bluffable"),
    "trick": ("suit_first", "points_first"),
    "losing": ("by_size", "first_out", "fewest_positives", "both"),
}
OPTIONS: Final = {
    "drinks": tuple(SETS),
    "style": ("confessions", "tall_tales"),
    "first_hostess": ("race", "lots"),
    **TABLE_RULES,
    "most_drinks": ("3", "1", "unlimited"),
}
PRESETS: Final = {
    "quick_deal": {key: values[0] for key, values in TABLE_RULES.items()},
    "traditional": {key: values[-1] for key, values in TABLE_RULES.items()},
}
MOST_SEATS_FOR_FIRST_OUT: Final = 5
MOST_CARDS_EACH: Final = 16


def shuffle(seats: int, rng: Random) -> list[str]:
    return rng.sample(DECK, len(DECK))


def start(deal: Deal) -> GameOfBluffsState:
    tonight = deal.night or Night()
    missing = tonight.sat_down | tonight.absent
    players = [seat for seat in range(deal.seats) if seat not in missing]
    each = min(len(deal.deck) // max(len(players), 1), MOST_CARDS_EACH)
    aside = len(deal.deck) - each * len(players)
    hands = {
        seat: in_order(deal.deck[aside + place * each :][:each])
        for place, seat in enumerate(players)
    }
    seats = tuple(_seat(deal, tonight, seat, hands.get(seat, ())) for seat in range(deal.seats))
    rules = _rules(deal, len(players))
    state = GameOfBluffsState(
        rules, seats, tuple(deal.deck[:aside]), _drinks(deal, rules), evening=deal.evening
    )
    if deal.night:
        state = night.take_up(state, deal.night)
        if night.too_few(state):
            return replace(state, phase=Phase.OVER)
    return opening.count_down_if_ready(state)


def memory(state: GameOfBluffsState, seat: int) -> Json:
    player = state.seats[seat]
    if player.bot:
        return {}
    kept = {
        "adult": player.adult,
        "water": player.water,
        "evening": state.evening,
        "had": asdict(player.had),
    }
    if state.rules.version == 1:
        return kept | {"set": state.rules.drink_set, "drinks": list(state.drinks)}
    return kept


def voted(state: GameOfBluffsState) -> Json:
    names = (name for name, drinks in SETS.items() if drinks == state.drinks)
    return {"drinks": next(names, list(state.drinks))}


def _seat(deal: Deal, tonight: Night, seat: int, hand: Cards) -> Seat:
    remembered = deal.memories.get(seat, {})
    return Seat(
        hand=hand,
        bot=seat in deal.bots,
        left=seat in tonight.sat_down,
        dealt_in=bool(hand),
        absent=seat in tonight.absent,
        dry=seat in deal.bots,
        adult=remembered.get("adult", False),
        water=remembered.get("water", False),
        had=care.recalled(remembered, deal.evening),
    )


def _rules(deal: Deal, players: int) -> Rules:
    # A stored round that was dealt before there was a limit on drinks has to replay without one.
    dealt = {"most_drinks": "unlimited", **deal.options}
    chosen = {key: dealt.get(key, values[0]) for key, values in OPTIONS.items()}
    losing = chosen["losing"]
    if losing == "by_size":
        losing = "first_out" if players <= MOST_SEATS_FOR_FIRST_OUT else "fewest_positives"
    return Rules(
        turn_seconds=deal.options["turn_seconds"],
        style=chosen["style"],
        drink_set=chosen["drinks"],
        first_hostess=chosen["first_hostess"],
        losing=losing,
        next_hostess=chosen["next_hostess"],
        life_suit_lead=chosen["life_suit_lead"],
        trick=chosen["trick"],
        most_drinks=None if chosen["most_drinks"] == "unlimited" else int(chosen["most_drinks"]),
        bots_answer=deal.options.get("bots_answer", False),
        version=deal.rules_version,
    )


def _drinks(deal: Deal, rules: Rules) -> tuple[str, ...]:
    if rules.version == 1:
        return _remembered_drinks(deal, rules.drink_set)
    agreed = tuple(deal.options.get("voted", {}).get("drinks", ()))
    on_the_menu = len(agreed) == len(SUITS) and set(agreed) <= set(MENU)
    return agreed if on_the_menu else SETS[rules.drink_set]


def _remembered_drinks(deal: Deal, drink_set: str) -> tuple[str, ...]:
    """What most of these people last drank, unless the host has since picked the other set."""
    remembered = Counter(
        tuple(each["drinks"])
        for each in deal.memories.values()
        if each.get("set") == drink_set and set(each["drinks"]) <= set(MENU)
    )
    return max(remembered, key=remembered.__getitem__, default=SETS[drink_set])
