from dataclasses import fields
from random import Random
from typing import Final

from game.bluff.cards import DECK, in_order
from game.bluff.state import BluffState, HouseRules, Seat
from game.contract import Deal

MOST_SEATS_FOR_ONE_DECK: Final = 5
HOUSE_RULES: Final = tuple(rule.name for rule in fields(HouseRules))


def decks_for(seats: int) -> int:
    return 1 if seats <= MOST_SEATS_FOR_ONE_DECK else 2


def shuffle(seats: int, rng: Random) -> list[str]:
    deck = list(DECK * decks_for(seats))
    rng.shuffle(deck)
    return deck


def start(deal: Deal) -> BluffState:
    each = len(deal.deck) // deal.seats
    hands = (deal.deck[seat * each : (seat + 1) * each] for seat in range(deal.seats))
    return BluffState(
        seats=tuple(Seat(in_order(hand)) for hand in hands),
        pile=tuple(deal.deck[each * deal.seats :]),
        turn=deal.opener,
        turn_seconds=deal.options["turn_seconds"],
        house=HouseRules(**{rule: deal.options.get(rule, False) for rule in HOUSE_RULES}),
        decks=decks_for(deal.seats),
    )
