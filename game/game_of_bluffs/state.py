from dataclasses import dataclass, replace
from enum import StrEnum, auto
from hashlib import sha256
from typing import Any, Self

from game.contract import Json
from game.game_of_bluffs.cards import SUITS, Cards, suit_of
from game.game_of_bluffs.menu import ALCOHOLIC


class Phase(StrEnum):
    AGE = auto()
    COUNTDOWN = auto()
    RACE = auto()
    TRICK = auto()
    CHOICES = auto()
    ASK = auto()
    DECLARE = auto()
    ANSWER = auto()
    VOTE = auto()
    JOKE = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Had:
    """What a player has been served this evening. Nobody else is shown it."""

    drinks: int = 0
    alcoholic: int = 0


@dataclass(frozen=True, slots=True)
class Seat:
    hand: Cards
    bot: bool = False
    left: bool = False
    tricks: int = 0
    card_points: int = 0
    positives: int = 0
    unearned: int = 0
    """How many of the positives a bot won while minding the seat."""

    negatives: int = 0
    shielded: bool = False
    """The wild card clears her negatives for the rest of the round."""

    dry: bool = False
    """She has no more drinks this round: a bot, or by the wild card."""

    drinking: int = 0
    """Her drinks at the latest serving."""

    owes: int = 0
    excused: bool = False
    """She gave up the title, so she has nothing in the next trick, and then owes nothing."""

    doubled: bool = False
    adult: bool = False
    water: bool = False
    glass_changes: int = 0
    skipping: bool = False
    """She spent a positive, so in the next trick she has only what she owes."""

    dropped: int = 0
    """What the limit cut from the latest serving."""

    had: Had = Had()
    dealt_in: bool = True
    absent: bool = False
    """She was not connected when this deal of a night was made."""


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: str
    wild: bool = False
    """The wild card, used or blank, or the 2 that stands in for it."""

    accusable: bool = False
    bluff: bool = False
    """Secret until there is a snitch."""

    snitch: int | None = None
    let_go: frozenset[int] = frozenset()
    minded: bool = False


@dataclass(frozen=True, slots=True)
class Due:
    """Something that a trick leaves a seat to choose, say or draw once it is over."""

    seat: int
    about: str
    other: int | None = None
    """Whom she would draw from."""

    option: str | None = None
    speaking: bool = False
    minded: bool = False

    @property
    def settled(self) -> bool:
        return self.option is not None and not self.speaking


@dataclass(frozen=True, slots=True)
class Trick:
    number: int = 1
    plays: tuple[Play, ...] = ()
    dues: tuple[Due, ...] = ()
    """In the order of their causes, which is the order in which cards move."""

    winner: int | None = None
    interruptions: tuple[int, ...] = ()
    """Seats that answered their turn's prompt with an accusation, and so needed another."""

    @property
    def led(self) -> str | None:
        return suit_of(self.plays[0].card) if self.plays and not self.plays[0].wild else None


@dataclass(frozen=True, slots=True)
class Swap:
    seat: int
    proposal: Json
    drinks: tuple[str, ...]
    waiting: frozenset[int]


@dataclass(frozen=True, slots=True)
class Reason:
    """Why a seat lost."""

    rule: str
    decided_by: str
    tied: tuple[int, ...]
    """Those who were level with her until that step."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """What was served after a vote."""

    drinkers: tuple[int, ...]
    drink: str | None


@dataclass(frozen=True, slots=True)
class Question:
    loser: int
    asker: int
    suggestion: int | None = None
    declared: str | None = None
    votes: tuple[tuple[int, str], ...] = ()
    convincing: bool | None = None
    reasons: tuple[Reason, ...] = ()
    skipped: str | None = None
    outcome: Outcome | None = None
    joke: str | None = None
    """That it was told, or why it was not."""

    @property
    def joker(self) -> int:
        return self.asker if self.convincing else self.loser


@dataclass(frozen=True, slots=True)
class Rules:
    turn_seconds: float
    style: str
    drink_set: str
    first_hostess: str
    losing: str
    next_hostess: str = "winner"
    life_suit_lead: str = "enforced"
    trick: str = "suit_first"
    most_drinks: int | None = None
    bots_answer: bool = False
    """Only in Practice, where the learner puts the question to a bot that has lost."""

    version: int = 1


@dataclass(frozen=True, slots=True)
class GameOfBluffsState:
    rules: Rules
    seats: tuple[Seat, ...]
    aside: Cards
    """Set aside at the deal."""

    drinks: tuple[str, ...]
    """By suit, round the ring."""

    phase: Phase = Phase.AGE
    dealt: bool = False
    out_of_play: Cards = ()
    """Earlier tricks, and the hands of those who sat down."""

    raced: frozenset[int] = frozenset()
    hostess: int | None = None
    life: str | None = None
    trick: Trick = Trick()
    last_trick: Trick | None = None
    served: str | None = None
    """The suit whose drink was served last."""

    named: str | None = None
    swap: Swap | None = None
    swaps: int = 0
    alcohol_returns: int = 0
    questions: tuple[Question, ...] = ()
    """One for each loser."""

    asking: int = 0
    """Which of them the table has reached."""

    evening: int = 0
    night_deal: int | None = None
    """This deal's number, if it is one of a night."""

    title_carried: bool = False
    """The first hostess is known from the last deal, so there is no race."""

    luck: str = ""
    news: tuple[Json, ...] = ()
    """The events of the move being applied. Empty between moves."""

    @property
    def standing(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.left]

    @property
    def in_play(self) -> list[int]:
        """Those standing, less any who miss this deal of a night."""
        return [index for index, seat in enumerate(self.seats) if seat.dealt_in and not seat.left]

    @property
    def people(self) -> list[int]:
        return [index for index in self.in_play if not self.seats[index].bot]

    @property
    def question(self) -> Question | None:
        return self.questions[self.asking] if self.questions else None

    @property
    def twins(self) -> dict[str, int]:
        """The suits that share a drink, numbered round the ring so that they can be told apart."""
        return {
            SUITS[place]: self.drinks[: place + 1].count(drink)
            for place, drink in enumerate(self.drinks)
            if self.drinks.count(drink) > 1
        }

    @property
    def alcoholic(self) -> bool:
        return any(drink in ALCOHOLIC for drink in self.drinks)

    def drink_of(self, card_or_suit: str | None) -> str | None:
        return dict(zip(SUITS, self.drinks, strict=True)).get(suit_of(card_or_suit or ""))

    def naming(self, card: str) -> Json:
        """A card as the log gives it: with its suit's drink, which may be swapped later."""
        return {"card": card, **self.naming_drink(suit_of(card))}

    def naming_drink(self, suit: str | None, key: str = "drink") -> Json:
        twin = self.twins.get(suit or "")
        return {key: self.drink_of(suit)} | ({"twin": twin} if twin else {})

    def starting_at(self, seat: int) -> list[int]:
        """Everyone in play, in playing order from this seat."""
        return sorted(self.in_play, key=lambda other: (other - seat) % len(self.seats))

    def after(self, seat: int) -> list[int]:
        """Everyone else in play, in playing order from this seat's left."""
        return [other for other in self.starting_at(seat) if other != seat]

    def with_seat(self, index: int, **changes: Any) -> Self:
        seat = replace(self.seats[index], **changes)
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_trick(self, **changes: Any) -> Self:
        return replace(self, trick=replace(self.trick, **changes))

    def with_dues(self, *dues: Due) -> Self:
        return self.with_trick(dues=self.trick.dues + dues)

    def with_positive(self, index: int, count: int = 1, *, minded: bool = False) -> Self:
        seat = self.seats[index]
        return self.with_seat(
            index, positives=seat.positives + count, unearned=seat.unearned + count * minded
        )

    def tell(self, kind: str, **facts: Any) -> Self:
        return replace(self, news=(*self.news, {"kind": kind, **facts}))

    def stirred(self, luck: str) -> Self:
        """Every answer brings fresh chance, since sitting down can set off a draw and has none."""
        return replace(self, luck=sha256(f"{self.luck}{luck}".encode()).hexdigest())

    def roll(self, sides: int) -> tuple[Self, int]:
        table = self.stirred("roll")
        return table, int(table.luck, 16) % sides
