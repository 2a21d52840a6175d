from game.contract import Json, Score
from game.game_of_bluffs.state import GameOfBluffsState, Phase


def points(state: GameOfBluffsState) -> list[Score] | None:
    if state.phase is not Phase.OVER:
        return None
    losers = [question.loser for question in state.questions]
    earned = [
        0 if seat.left or index in losers else seat.positives - seat.unearned
        for index, seat in enumerate(state.seats)
    ]
    return [
        Score({"positives": each}, each == max(earned)) if each else Score(played=seat.dealt_in)
        for each, seat in zip(earned, state.seats, strict=True)
    ]


def behind(view: Json, seat: int) -> int:
    """In positives."""
    own: int = view["seats"][seat]["positives"]
    return max((it["positives"] for it in view["seats"] if not it["left"]), default=own) - own
