from dataclasses import dataclass, replace
from typing import Self

from game.bluff.cards import Cards


@dataclass(frozen=True, slots=True)
class Seat:
    hand: Cards
    right_calls: int = 0
    left: bool = False


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    cards: Cards
    rank: str
    passed: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Table:
    seats: tuple[Seat, ...]
    turn: int | None
    """None once the round is over."""

    turn_seconds: float
    pile: Cards = ()
    last_play: Play | None = None
    """None while the pile is fresh, even if the remainder lies in it."""

    out_of_play: Cards = ()
    """Discards and leavers' hands."""

    turn_number: int = 0
    after_showdown: bool = False
    winner: int | None = None

    @property
    def playing(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.left]

    @property
    def open_play(self) -> Play | None:
        """The last play, for as long as it can be called."""
        play = self.last_play
        if play is None or play.passed or self.seats[play.seat].left:
            return None
        return play

    @property
    def going_out(self) -> int | None:
        """The seat whose last cards await a call."""
        play = self.open_play
        return play.seat if play and not self.seats[play.seat].hand else None

    def after(self, seat: int) -> int:
        playing = self.playing
        return next((other for other in playing if other > seat), playing[0])

    def with_seat(self, index: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def turn_to(self, seat: int, *, after_showdown: bool = False) -> Self:
        return replace(
            self, turn=seat, turn_number=self.turn_number + 1, after_showdown=after_showdown
        )

    def ended(self, winner: int | None) -> Self:
        return replace(self, turn=None, winner=winner)
