"""After a trick: everyone concerned chooses at once, then the cards move."""

from collections import Counter
from dataclasses import replace
from typing import Final

from game.game_of_bluffs import glasses
from game.game_of_bluffs.cards import in_order
from game.game_of_bluffs.state import Due, GameOfBluffsState

OPTIONS: Final = {
    "caught": {"drink": 1, "draw": 0},
    "wrong": {"drink": 2, "draw": 0},
    "reward": {"skip": 0, "double": 0, "draw": 0, "keep": 0},
    "negative": {"drink": 3, "tell": 0, "keep": 2},
    "reconsider": {"drink": 3, "tell": 0, "keep": 0},
}
"""For each thing to decide, the options and the drinks that each costs."""

_ABOUT_A_NEGATIVE: Final = ("negative", "reconsider")


def options(due: Due) -> dict[str, int]:
    offered = OPTIONS[due.about].items()
    return {name: drinks for name, drinks in offered if name != "draw" or due.other != due.seat}


def default(due: Due) -> str:
    return "draw" if due.about in ("caught", "wrong") else "keep"


def drop_needless(table: GameOfBluffsState) -> GameOfBluffsState:
    """A positive reopens one negative kept from an earlier trick, if there is one."""
    fresh = Counter(due.seat for due in table.trick.dues if due.about == "negative")
    kept = [seat.negatives - fresh[index] for index, seat in enumerate(table.seats)]
    needed = []
    for due in table.trick.dues:
        if due.about == "reconsider":
            kept[due.seat] -= 1
            if kept[due.seat] < 0:
                continue
        if not (due.about == "negative" and table.seats[due.seat].shielded):
            needed.append(due)
    return table.with_trick(dues=tuple(needed))


def negatives_not_in_question(table: GameOfBluffsState, seat: int) -> int:
    """Those kept from earlier tricks that this trick has not yet reopened."""
    own = (due for due in table.trick.dues if due.seat == seat and due.about in _ABOUT_A_NEGATIVE)
    return table.seats[seat].negatives - sum(due.option in (None, "keep") for due in own)


def next_for(table: GameOfBluffsState, seat: int) -> tuple[int, Due] | None:
    """A seat decides one thing at a time, so that each gets a whole clock."""
    own = ((index, due) for index, due in enumerate(table.trick.dues) if due.seat == seat)
    return next(((index, due) for index, due in own if not due.settled), None)


def choose(table: GameOfBluffsState, seat: int, option: str) -> GameOfBluffsState:
    index, due = _current(table, seat)
    drinks = options(due)[option]
    table = _put(table, index, replace(due, option=option, speaking=option == "tell"))
    poured = glasses.to_be_poured(table, seat, drinks)
    chosen = {"about": due.about, "option": option, "drinks": drinks, "poured": poured}
    table = table.tell("choice", seat=seat, **chosen)
    table = glasses.owe(table, seat, drinks)
    if option == "keep":
        return table
    if due.about in _ABOUT_A_NEGATIVE:
        return table.with_seat(seat, negatives=table.seats[seat].negatives - 1)
    if due.about == "reward":
        return _spend(table.with_positive(seat, -1, minded=due.minded), seat, option)
    return table


def finish_telling(table: GameOfBluffsState, seat: int) -> GameOfBluffsState:
    index, due = _current(table, seat)
    return _put(table, index, replace(due, speaking=False)).tell("spoke", seat=seat, about="tell")


def settle_for_the_seated(table: GameOfBluffsState) -> GameOfBluffsState:
    """Those who have sat down take the defaults."""
    for seat, player in enumerate(table.seats):
        while player.left and (current := next_for(table, seat)):
            index, due = current
            if due.speaking:
                table = _put(table, index, replace(due, speaking=False))
            else:
                table = choose(table, seat, default(due))
    return table


def move_cards(table: GameOfBluffsState) -> GameOfBluffsState:
    for due in table.trick.dues:
        if due.option == "draw":
            for giver in givers(table, due):
                table = _draw(table, due.seat, giver)
    return table


def givers(table: GameOfBluffsState, due: Due) -> list[int]:
    return table.after(due.seat) if due.other is None else [due.other]


def _spend(table: GameOfBluffsState, seat: int, option: str) -> GameOfBluffsState:
    if option == "skip" and table.rules.version == 1:
        # The first version let a skip cancel what she owed as well.
        return table.with_seat(seat, excused=True)
    if option == "skip":
        return table.with_seat(seat, skipping=True)
    if option == "double":
        for other in table.after(seat):
            table = table.with_seat(other, doubled=not table.seats[other].dry)
    return table


def _draw(table: GameOfBluffsState, taker: int, giver: int) -> GameOfBluffsState:
    hand = table.seats[giver].hand
    if not hand or taker == giver:
        return table
    table, place = table.roll(len(hand))
    table = table.with_seat(giver, hand=hand[:place] + hand[place + 1 :])
    if table.seats[taker].left:
        table = replace(table, out_of_play=(*table.out_of_play, hand[place]))
    else:
        table = table.with_seat(taker, hand=in_order((*table.seats[taker].hand, hand[place])))
    return table.tell("draw", seat=taker, giver=giver)


def _current(table: GameOfBluffsState, seat: int) -> tuple[int, Due]:
    current = next_for(table, seat)
    assert current is not None, "the seat has nothing to decide"
    return current


def _put(table: GameOfBluffsState, index: int, due: Due) -> GameOfBluffsState:
    dues = table.trick.dues
    return table.with_trick(dues=(*dues[:index], due, *dues[index + 1 :]))
