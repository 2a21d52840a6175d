"""Before the first card: ages, the countdown and the race for first hostess."""

from dataclasses import replace

from game.game_of_bluffs import glasses
from game.game_of_bluffs.state import GameOfBluffsState, Phase


def count_down_if_ready(table: GameOfBluffsState) -> GameOfBluffsState:
    return table if glasses.unconfirmed(table) else replace(table, phase=Phase.COUNTDOWN)


def go(table: GameOfBluffsState) -> GameOfBluffsState:
    if table.rules.first_hostess == "lots" or table.title_carried:
        return _deal(table)
    return replace(table, phase=Phase.RACE).tell("race")


def racing(table: GameOfBluffsState) -> list[int]:
    return [seat for seat in table.people if seat not in table.raced]


def finish(table: GameOfBluffsState, seat: int) -> GameOfBluffsState:
    first = table.hostess is None
    table = replace(table, raced=table.raced | {seat}, hostess=seat if first else table.hostess)
    return table.tell("done", seat=seat, first=first)


def stay_out(table: GameOfBluffsState, seat: int) -> GameOfBluffsState:
    return replace(table, raced=table.raced | {seat})


def deal_if_ready(table: GameOfBluffsState) -> GameOfBluffsState:
    return table if racing(table) else _deal(table)


def _deal(table: GameOfBluffsState) -> GameOfBluffsState:
    by_lot = table.hostess is None
    if by_lot:
        table, lot = table.roll(len(table.in_play))
        table = replace(table, hostess=table.in_play[lot])
    table = replace(table, phase=Phase.TRICK, dealt=True)
    return table.tell(
        "deal",
        seat=table.hostess,
        by_lot=by_lot,
        aside=len(table.aside),
        carried=table.title_carried,
    )
