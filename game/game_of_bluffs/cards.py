"""A card is its suit and number, such as "sweet-wine:10", or "wild"."""

from collections.abc import Iterable
from typing import Final, TypeAlias

Cards: TypeAlias = tuple[str, ...]

SUITS: Final = ("beer", "brandy", "gin", "whiskey", "rum", "tequila", "sweet-wine", "vodka")
POINTS: Final = {"1": 11, "10": 10, "3": 9, "6": 6, "9": 3, "5": 2, "7": 1, "2": 0}
WILD: Final = "wild"
DECK: Final[Cards] = (*(f"{suit}:{number}" for suit in SUITS for number in POINTS), WILD)

_PLACE: Final = {card: place for place, card in enumerate(DECK)}


def suit_of(card: str) -> str:
    return card.partition(":")[0]


def points_of(card: str) -> int:
    return POINTS.get(card.partition(":")[2], 0)


def in_order(cards: Iterable[str]) -> Cards:
    """Sort round the ring, best card first.

    >>> in_order(["wild", "rum:10", "rum:1", "beer:2"])
    ('beer:2', 'rum:1', 'rum:10', 'wild')
    """
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def suit_order(life: str, led: str | None) -> tuple[str, ...]:
    """Best first: the life suit, then round the ring from the suit led.

    >>> suit_order("gin", "vodka")[:4]
    ('gin', 'vodka', 'beer', 'brandy')
    """
    start = SUITS.index(led or life)
    return (life, *(suit for suit in SUITS[start:] + SUITS[:start] if suit != life))


def strength(card: str, order: tuple[str, ...]) -> tuple[int, int]:
    """No two cards are equally strong, so a trick is never tied."""
    return -order.index(suit_of(card)), points_of(card)


def strength_by_points(card: str, order: tuple[str, ...]) -> tuple[int, int]:
    """Only the life suit outranks points, so cards of other suits can tie."""
    return suit_of(card) == order[0], points_of(card)


RANKINGS: Final = {"suit_first": strength, "points_first": strength_by_points}
"""By the value of the `trick` option."""
