"""A card is its rank and a suit letter, such as "10H". The twins of two decks are equal."""

from collections.abc import Iterable
from typing import Final, TypeAlias

Cards: TypeAlias = tuple[str, ...]

RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS: Final = ("S", "H", "D", "C")
DECK: Final[Cards] = tuple(rank + suit for rank in RANKS for suit in SUITS)

_PLACE: Final = {card: place for place, card in enumerate(DECK)}


def rank_of(card: str) -> str:
    return card[:-1]


def in_order(cards: Iterable[str]) -> Cards:
    """Sort by rank, then suit. A pile left in playing order would tell its taker who had lied.

    >>> in_order(["KS", "10H", "AC", "AS"])
    ('AS', 'AC', '10H', 'KS')
    """
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def without(hand: Cards, cards: Iterable[str]) -> Cards:
    """Take cards from a hand, one twin at a time. Raises ValueError for a card not held.

    >>> without(("AS", "AS", "KH"), ["AS"])
    ('AS', 'KH')
    """
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)
