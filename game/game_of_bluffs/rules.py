"""Carrying out an action, then everything that follows without anyone being asked."""

from dataclasses import replace
from typing import Final

from game.contract import Json, Step
from game.game_of_bluffs import dues, ending, glasses, legal, opening, snitching, tricks
from game.game_of_bluffs.state import GameOfBluffsState, Phase, Trick

FEWEST_STANDING: Final = 3


def apply(state: GameOfBluffsState, seat: int, action: Json) -> Step[GameOfBluffsState]:
    table = _move_on(_act(state.stirred(action.get("luck", "")), seat, action))
    if table.phase is Phase.OVER:
        table = replace(table, swap=None)
    return Step(replace(table, news=()), table.news)


def _act(table: GameOfBluffsState, seat: int, action: Json) -> GameOfBluffsState:
    match action["action"], table.phase:
        case "leave", _:
            return _sit_down(table, seat)
        case ("water" | "own_glass" | "confirm_age") as change, _:
            return glasses.change_glass(table, seat, change)
        case "propose", _:
            return glasses.propose(table, seat, action)
        case "swap_vote", _:
            return glasses.vote(table, seat, action["option"])
        case "go", Phase.COUNTDOWN:
            return opening.go(table)
        case "done", Phase.RACE:
            return opening.finish(table, seat)
        case "pass", Phase.RACE:
            return opening.stay_out(table, seat)
        case "play", Phase.TRICK:
            return tricks.play(table, seat, action)
        case "accuse", Phase.TRICK:
            return snitching.accuse(table, seat, action)
        case "pass", Phase.TRICK:
            return snitching.let_go(table, seat)
        case "choose", Phase.CHOICES:
            return dues.choose(table, seat, action["option"])
        case "done", Phase.CHOICES:
            return dues.finish_telling(table, seat)
        case "ask", Phase.ASK:
            return ending.ask(table, seat, action.get("suggestion"))
        case "declare", Phase.DECLARE:
            return ending.declare(table, seat, action["option"])
        case "done", Phase.ANSWER | Phase.JOKE:
            return ending.finish_speaking(table, seat)
        case "vote", Phase.VOTE:
            return ending.vote(table, seat, action["option"])
    raise ValueError(f"Seat {seat} cannot {action['action']} here")


def _move_on(table: GameOfBluffsState) -> GameOfBluffsState:
    match table.phase:
        case Phase.AGE:
            return opening.count_down_if_ready(table)
        case Phase.RACE:
            return opening.deal_if_ready(table)
        case Phase.TRICK if _trick_is_over(table):
            return _move_on(dues.drop_needless(tricks.take(table)))
        case Phase.CHOICES:
            table = dues.settle_for_the_seated(table)
            if all(due.settled for due in table.trick.dues):
                return _next_trick(dues.move_cards(table))
        case Phase.ASK | Phase.DECLARE | Phase.ANSWER | Phase.VOTE | Phase.JOKE:
            return ending.move_on(table)
    return table


def _trick_is_over(table: GameOfBluffsState) -> bool:
    if legal.on_turn(table) is not None:
        return False
    return not any(snitching.open_to(table, seat) for seat in table.standing)


def _next_trick(table: GameOfBluffsState) -> GameOfBluffsState:
    if not all(table.seats[seat].hand for seat in table.standing):
        return ending.reckon(table)
    return replace(
        table,
        phase=Phase.TRICK,
        trick=Trick(table.trick.number + 1),
        last_trick=table.trick,
        out_of_play=table.out_of_play + tuple(play.card for play in table.trick.plays),
    )


def _sit_down(table: GameOfBluffsState, seat: int) -> GameOfBluffsState:
    table = replace(table, out_of_play=table.out_of_play + table.seats[seat].hand)
    table = table.with_seat(seat, hand=(), left=True, owes=0, drinking=0, doubled=False)
    table = table.tell("leave", seat=seat)
    if len(table.standing) < FEWEST_STANDING:
        return replace(table, phase=Phase.OVER)
    if table.swap and seat in table.swap.waiting:
        table = glasses.vote(table, seat, "abstain")
    if seat == table.hostess:
        heir = table.after(seat)[0]
        return replace(table, hostess=heir).tell("title", seat=heir, giver=seat, given_up=False)
    return table
