"""What one deal of a night hands to the next, and when too few are left to go on."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Final

from game.contract import Json, Night
from game.game_of_bluffs.state import GameOfBluffsState

FEWEST_STANDING: Final = 3


def is_night(options: Mapping[str, Any]) -> bool:
    return options.get("length") == "night"


def people_standing(table: GameOfBluffsState) -> list[int]:
    return [seat for seat in table.standing if not table.seats[seat].bot]


def too_few(table: GameOfBluffsState) -> bool:
    if table.night_deal and len(people_standing(table)) < FEWEST_STANDING:
        return True
    return len(table.in_play) < FEWEST_STANDING


def carry(state: GameOfBluffsState) -> Json:
    return {
        "life": state.life,
        "hostess": state.hostess,
        "named": state.named,
        "seats": [
            {"negatives": seat.negatives, "dry": seat.dry, "shielded": seat.shielded}
            for seat in state.seats
        ],
    }


def take_up(table: GameOfBluffsState, night: Night) -> GameOfBluffsState:
    """Put what the last deal carried on a table that has just been dealt."""
    carried = night.carried
    for seat, facts in enumerate(carried.get("seats", ())):
        if seat not in night.sat_down:
            table = table.with_seat(seat, **facts)
    hostess = carried.get("hostess")
    if hostess is not None and hostess not in table.in_play:
        hostess = next(iter(table.after(hostess)), hostess)
    return replace(
        table,
        night_deal=night.deal,
        life=carried.get("life"),
        named=carried.get("named"),
        hostess=hostess,
        title_carried=hostess is not None,
    )
