"""BLUFFER! The verdict is immediate; what follows from it waits for the end of the trick."""

from dataclasses import replace

from game.contract import STAND_IN, Json
from game.game_of_bluffs.state import Due, GameOfBluffsState, Phase, Play


def open_to(table: GameOfBluffsState, seat: int) -> list[Play]:
    """The cards that this seat may still accuse."""
    if table.phase is not Phase.TRICK:
        return []
    return [
        play
        for play in table.trick.plays
        if is_open(table, play) and seat != play.seat and seat not in play.let_go
    ]


def is_open(table: GameOfBluffsState, play: Play) -> bool:
    return play.accusable and play.snitch is None and not table.seats[play.seat].left


def let_go(table: GameOfBluffsState, seat: int) -> GameOfBluffsState:
    plays = (replace(play, let_go=play.let_go | {seat}) for play in table.trick.plays)
    return table.with_trick(plays=tuple(plays))


def accuse(table: GameOfBluffsState, snitch: int, action: Json) -> GameOfBluffsState:
    accused = action["seat"]
    target = next(play for play in table.trick.plays if play.seat == accused)
    plays = (replace(play, snitch=snitch) if play is target else play for play in table.trick.plays)
    table = table.with_trick(plays=tuple(plays))
    if action.get("on_turn"):
        table = table.with_trick(interruptions=(*table.trick.interruptions, snitch))
    table = table.tell(
        "accusation", seat=snitch, accused=accused, bluff=target.bluff, **table.naming(target.card)
    )
    if not target.bluff:
        return _give_negative(table.with_dues(Due(snitch, "wrong")), snitch)
    minded = STAND_IN in action
    table = _give_negative(table.with_dues(Due(accused, "caught", snitch)), accused)
    table = table.with_positive(snitch, minded=minded)
    return table.with_dues(Due(snitch, "reward", minded=minded), Due(snitch, "reconsider"))


def _give_negative(table: GameOfBluffsState, seat: int) -> GameOfBluffsState:
    player = table.seats[seat]
    if player.shielded:
        return table
    return table.with_seat(seat, negatives=player.negatives + 1).with_dues(Due(seat, "negative"))
