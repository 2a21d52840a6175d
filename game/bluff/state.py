from dataclasses import dataclass
from typing import Any, Final, Self

from msgspec import Struct
from msgspec.structs import replace

from game.bluff.cards import RANKS, Cards

MOST_CARDS: Final = 4


@dataclass(frozen=True, slots=True)
class HouseRules:
    anyone_may_call: bool = False
    ranks_in_sequence: bool = False
    bigger_plays: bool = False


# A round keeps a state for each move. Structs copy many times faster than dataclasses, and the
# garbage collector need not look at them.
class Seat(Struct, frozen=True, gc=False):
    hand: Cards
    right_calls: int = 0
    left: bool = False


class Play(Struct, frozen=True, gc=False):
    seat: int
    cards: Cards
    rank: str
    passed: frozenset[int] = frozenset()
    by_stand_in: bool = False


class BluffState(Struct, frozen=True, gc=False):
    seats: tuple[Seat, ...]
    turn: int | None
    """None once the round is over."""

    turn_seconds: float
    house: HouseRules = HouseRules()
    decks: int = 1
    pile: Cards = ()
    last_play: Play | None = None
    """None while the pile is fresh, even if the remainder lies in it."""

    out_of_play: Cards = ()
    """Discards and leavers' hands."""

    turn_number: int = 0
    plays_made: int = 0
    winner: int | None = None
    won_by_stand_in: bool = False

    @property
    def playing(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.left]

    @property
    def open_play(self) -> Play | None:
        """The last play, for as long as it can be called."""
        play = self.last_play
        if play is None or self.seats[play.seat].left:
            return None
        outlasts_a_pass = self.house.anyone_may_call and not self.seats[play.seat].hand
        return play if outlasts_a_pass or not play.passed else None

    @property
    def last_cards(self) -> Play | None:
        """A play that emptied a hand, while it awaits a call."""
        play = self.open_play
        return play if play and not self.seats[play.seat].hand else None

    @property
    def yet_to_pass(self) -> list[int]:
        """The seats that have not let the last play go, in playing order from it."""
        play = self.last_play
        if play is None:
            return []
        others = (seat for seat in self.playing if seat != play.seat and seat not in play.passed)
        return sorted(others, key=lambda seat: seat < play.seat)

    @property
    def due_rank(self) -> str | None:
        """What the next play has to claim. None leaves the choice to its player."""
        if self.house.ranks_in_sequence:
            return RANKS[self.plays_made % len(RANKS)]
        return self.last_play.rank if self.last_play else None

    @property
    def most_cards(self) -> int:
        return MOST_CARDS * self.decks if self.house.bigger_plays else MOST_CARDS

    def after(self, seat: int) -> int:
        playing = self.playing
        return next((other for other in playing if other > seat), playing[0])

    def with_seat(self, index: int, seat: Seat, **changes: Any) -> Self:
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]), **changes)

    def turn_to(self, seat: int) -> Self:
        return replace(self, turn=seat, turn_number=self.turn_number + 1)

    def ended(self, last_cards: Play | None) -> Self:
        """End the round, won by whoever made this play."""
        if last_cards is None:
            return replace(self, turn=None)
        return replace(
            self, turn=None, winner=last_cards.seat, won_by_stand_in=last_cards.by_stand_in
        )
