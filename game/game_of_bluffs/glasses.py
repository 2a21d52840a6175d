"""Serving drinks, going on water and swapping a drink by vote. None of it affects the cards."""

from collections.abc import Mapping
from dataclasses import replace

from game.contract import Json
from game.game_of_bluffs.cards import SUITS
from game.game_of_bluffs.menu import ALCOHOLIC, SETS
from game.game_of_bluffs.state import GameOfBluffsState, Had, Seat, Swap


def owe(table: GameOfBluffsState, seat: int, count: int) -> GameOfBluffsState:
    player = table.seats[seat]
    return table if player.dry or player.left else table.with_seat(seat, owes=player.owes + count)


def to_be_poured(table: GameOfBluffsState, seat: int, count: int) -> int:
    """How many of these further drinks her next serving has room for."""
    player = table.seats[seat]
    is_last_trick = not all(table.seats[each].hand for each in table.in_play)
    if player.dry or player.left or (player.excused and not is_last_trick):
        return 0
    due = player.owes if is_last_trick else _due_in_a_trick(player)
    return max(0, min(count, (table.rules.most_drinks or due + count) - due))


def _due_in_a_trick(seat: Seat) -> int:
    return 0 if seat.excused else seat.owes + (0 if seat.skipping else 1 + seat.doubled)


def serve_trick(table: GameOfBluffsState) -> GameOfBluffsState:
    counts = dict(enumerate(map(_due_in_a_trick, table.seats)))
    return serve(replace(table, served=table.trick.led or table.life), counts, "trick")


def serve(table: GameOfBluffsState, counts: Mapping[int, int], why: str) -> GameOfBluffsState:
    seats = [_pour(table, seat, counts.get(index, 0)) for index, seat in enumerate(table.seats)]
    table = replace(table, seats=tuple(seats))
    served = {index: seat for index, seat in enumerate(seats) if seat.drinking}
    if not served:
        return table
    suit = table.named or table.served
    return table.tell(
        "drinks",
        why=why,
        suit=suit,
        **table.naming_drink(suit),
        counts=[seat.drinking for seat in seats],
        water=[index for index, seat in served.items() if _gets_water(table, seat)],
        limited=[index for index, seat in served.items() if seat.dropped],
    )


def _pour(table: GameOfBluffsState, seat: Seat, due: int) -> Seat:
    if seat.dry or seat.left or not seat.dealt_in:
        due = 0
    count = min(due, table.rules.most_drinks or due)
    alcoholic = current_drink(table) in ALCOHOLIC and not _gets_water(table, seat)
    return replace(
        seat,
        drinking=count,
        dropped=due - count,
        had=Had(seat.had.drinks + count, seat.had.alcoholic + count * alcoholic),
        owes=0,
        excused=False,
        skipping=False,
        doubled=False,
    )


def _gets_water(table: GameOfBluffsState, seat: Seat) -> bool:
    """Play goes on while ages are asked after a swap, and nobody is served alcohol meanwhile."""
    return seat.water or (current_drink(table) in ALCOHOLIC and not seat.adult)


def current_drink(table: GameOfBluffsState) -> str | None:
    return table.drink_of(table.named or table.served)


def unconfirmed(table: GameOfBluffsState) -> list[int]:
    """Those who would be served alcohol without having said that they are old enough."""
    if not table.alcoholic:
        return []
    return [
        seat for seat in table.people if not (table.seats[seat].adult or table.seats[seat].water)
    ]


def change_glass(table: GameOfBluffsState, seat: int, action: str) -> GameOfBluffsState:
    player = table.seats[seat]
    water = action == "water"
    table = table.with_seat(
        seat,
        water=water,
        adult=player.adult or action == "confirm_age",
        # Confirming leaves the water button as it was, so a tap on its way still lands.
        glass_changes=player.glass_changes + (water != player.water),
    )
    if water == player.water:
        return table.tell("age", seat=seat)
    return table.tell("water", seat=seat, on=water)


def drinks_after(table: GameOfBluffsState, proposal: Json) -> tuple[str, ...]:
    if "set" in proposal:
        return SETS[proposal["set"]]
    by_suit = dict(zip(SUITS, table.drinks, strict=True))
    return tuple((by_suit | {proposal["suit"]: proposal["drink"]}).values())


def propose(table: GameOfBluffsState, seat: int, action: Json) -> GameOfBluffsState:
    proposal: Json = {key: action[key] for key in ("set", "suit", "drink") if key in action}
    if "suit" in proposal:
        proposal |= table.naming_drink(proposal["suit"], "was")
    swap = Swap(seat, proposal, drinks_after(table, proposal), frozenset(table.people) - {seat})
    return _count(table.tell("proposal", seat=seat, **proposal), swap)


def vote(table: GameOfBluffsState, seat: int, option: str) -> GameOfBluffsState:
    swap = table.swap
    assert swap is not None
    table = table.tell("swap_vote", seat=seat, option=option)
    if option != "yes":
        return _close(table, swap, passed=False)
    return _count(table, replace(swap, waiting=swap.waiting - {seat}))


def _count(table: GameOfBluffsState, swap: Swap) -> GameOfBluffsState:
    if swap.waiting:
        return replace(table, swap=swap)
    swapped = replace(table, drinks=swap.drinks)
    if swapped.alcoholic and not table.alcoholic:
        swapped = replace(swapped, alcohol_returns=table.alcohol_returns + 1)
    return _close(swapped, swap, passed=True)


def _close(table: GameOfBluffsState, swap: Swap, *, passed: bool) -> GameOfBluffsState:
    table = replace(table, swap=None, swaps=table.swaps + 1)
    return table.tell("swap", passed=passed, **swap.proposal)
