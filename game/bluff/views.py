"""A view lists what may be seen. Nothing is ever hidden by deleting it from the state."""

from game.bluff.state import BluffState
from game.contract import Json


def view(state: BluffState, seat: int | None) -> Json:
    play = state.last_play
    return {
        "seats": [{"cards": len(each.hand), "left": each.left} for each in state.seats],
        "turn": state.turn,
        "rank": play.rank if play else None,
        "pile": len(state.pile),
        "claim": {
            "seat": play.seat,
            "count": len(play.cards),
            "open": state.open_play is not None,
            "passed": sorted(play.passed),
        }
        if play
        else None,
        **({"hand": None} if seat is None else own_view(state, seat)),
    } | _house_rules(state)


def own_view(state: BluffState, seat: int) -> Json:
    return {"hand": list(state.seats[seat].hand)}


def _house_rules(state: BluffState) -> Json:
    shown: Json = {"due": state.due_rank} if state.house.ranks_in_sequence else {}
    if state.house.bigger_plays:
        shown["max_cards"] = state.most_cards
    return shown
