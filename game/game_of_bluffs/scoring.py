from game.contract import Score
from game.game_of_bluffs.state import GameOfBluffsState, Phase


def points(state: GameOfBluffsState) -> list[Score] | None:
    if state.phase is not Phase.OVER:
        return None
    loser = state.question.loser if state.question else None
    earned = [
        0 if seat.left or index == loser else seat.positives - seat.unearned
        for index, seat in enumerate(state.seats)
    ]
    return [Score({"positives": each}, each == max(earned)) if each else Score() for each in earned]
