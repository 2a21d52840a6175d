from typing import Final

from game.bluff.state import BluffState
from game.contract import Json, Score

GOING_OUT: Final = 20
PLACES: Final = (("fewest_cards", 10), ("second_fewest", 5))
RIGHT_CALL: Final = 2


def points(state: BluffState) -> list[Score] | None:
    if state.turn is not None:
        return None
    return [_score(state, seat) for seat in range(len(state.seats))]


def _score(state: BluffState, seat: int) -> Score:
    parts = _placing(state, seat)
    if right_calls := state.seats[seat].right_calls:
        parts["right_calls"] = right_calls * RIGHT_CALL
    return Score(parts, won=seat == state.winner)


def _placing(state: BluffState, seat: int) -> dict[str, int]:
    if seat == state.winner:
        return {"stand_in_went_out": 0} if state.won_by_stand_in else {"went_out": GOING_OUT}
    if state.seats[seat].left:
        return {}
    held = len(state.seats[seat].hand)
    # Counting those strictly ahead makes tied seats share a place and use up the next.
    ahead = sum(
        len(state.seats[other].hand) < held for other in state.playing if other != state.winner
    )
    return dict(PLACES[ahead : ahead + 1])


def behind(view: Json, seat: int) -> int:
    """In cards."""
    held: int = view["seats"][seat]["cards"]
    return held - min((it["cards"] for it in view["seats"] if not it["left"]), default=held)
