from typing import Final

from game.bluff.state import BluffState
from game.contract import Score

GOING_OUT: Final = 20
PLACES: Final = (("fewest_cards", 10), ("second_fewest", 5))
RIGHT_CALL: Final = 2


def points(state: BluffState) -> list[Score] | None:
    if state.turn is not None:
        return None
    return [_score(state, seat) for seat in range(len(state.seats))]


def _score(table: BluffState, seat: int) -> Score:
    parts = _placing(table, seat)
    if right_calls := table.seats[seat].right_calls:
        parts["right_calls"] = right_calls * RIGHT_CALL
    return Score(parts, won=seat == table.winner)


def _placing(table: BluffState, seat: int) -> dict[str, int]:
    if seat == table.winner:
        return {"stand_in_went_out": 0} if table.won_by_stand_in else {"went_out": GOING_OUT}
    if table.seats[seat].left:
        return {}
    held = len(table.seats[seat].hand)
    # Counting those strictly ahead makes tied seats share a place and use up the next.
    ahead = sum(
        len(table.seats[other].hand) < held for other in table.playing if other != table.winner
    )
    return dict(PLACES[ahead : ahead + 1])
