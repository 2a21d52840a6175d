"""Carrying out an action, then everything that follows without anyone being asked."""

from dataclasses import replace

from game.contract import Json, Step
from game.game_of_bluffs import (
    dues,
    ending,
    glasses,
    legal,
    naming,
    night,
    opening,
    snitching,
    tricks,
)
from game.game_of_bluffs.state import GameOfBluffsState, Phase, Trick


def apply(state: GameOfBluffsState, seat: int, action: Json) -> Step[GameOfBluffsState]:
    state = _move_on(_act(state.stirred(action.get("luck", "")), seat, action))
    if state.phase is Phase.OVER:
        state = replace(state, swap=None)
    return Step(replace(state, news=()), state.news)


def _act(state: GameOfBluffsState, seat: int, action: Json) -> GameOfBluffsState:
    match action["action"], state.phase:
        case "leave", _:
            return _sit_down(state, seat)
        case ("water" | "own_glass" | "confirm_age") as change, _:
            return glasses.change_glass(state, seat, change)
        case "propose", _:
            return glasses.propose(state, seat, action)
        case "swap_vote", _:
            return glasses.vote(state, seat, action["option"])
        case "go", Phase.COUNTDOWN:
            return opening.go(state)
        case "done", Phase.RACE:
            return opening.finish(state, seat)
        case "pass", Phase.RACE:
            return opening.stay_out(state, seat)
        case "play", Phase.TRICK:
            return tricks.play(state, seat, action)
        case "accuse", Phase.TRICK:
            return snitching.accuse(state, seat, action)
        case "pass", Phase.TRICK:
            return snitching.let_go(state, seat)
        case "choose", Phase.CHOICES:
            return dues.choose(state, seat, action["option"])
        case "name", Phase.CHOICES:
            return naming.name(state, seat, action["seat"])
        case "done", Phase.CHOICES:
            return dues.finish_telling(state, seat)
        case "ask", Phase.ASK:
            return ending.ask(state, seat, action.get("suggestion"))
        case "declare", Phase.DECLARE:
            return ending.declare(state, seat, action["option"])
        case "done", Phase.ANSWER | Phase.JOKE:
            return ending.finish_speaking(state, seat)
        case "vote", Phase.VOTE:
            return ending.vote(state, seat, action["option"])
    raise ValueError(f"Seat {seat} cannot {action['action']} here")


def _move_on(state: GameOfBluffsState) -> GameOfBluffsState:
    match state.phase:
        case Phase.AGE:
            return opening.count_down_if_ready(state)
        case Phase.RACE:
            return opening.deal_if_ready(state)
        case Phase.TRICK if _trick_is_over(state):
            return _move_on(dues.drop_needless(tricks.take(state)))
        case Phase.CHOICES:
            state = dues.settle_for_the_seated(state)
            if all(due.settled for due in state.trick.dues):
                return _next_trick(dues.move_cards(state))
        case Phase.ASK | Phase.DECLARE | Phase.ANSWER | Phase.VOTE | Phase.JOKE:
            return ending.move_on(state)
    return state


def _trick_is_over(state: GameOfBluffsState) -> bool:
    if legal.on_turn(state) is not None:
        return False
    return not any(snitching.open_to(state, seat) for seat in state.in_play)


def _next_trick(state: GameOfBluffsState) -> GameOfBluffsState:
    if not all(state.seats[seat].hand for seat in state.in_play):
        return ending.reckon(state)
    return replace(
        state,
        phase=Phase.TRICK,
        trick=Trick(state.trick.number + 1),
        last_trick=state.trick,
        out_of_play=state.out_of_play + tuple(play.card for play in state.trick.plays),
    )


def _sit_down(state: GameOfBluffsState, seat: int) -> GameOfBluffsState:
    skips = ending.skipped_without(state, seat)
    state = replace(state, out_of_play=state.out_of_play + state.seats[seat].hand)
    state = state.with_seat(seat, hand=(), left=True, owes=0, drinking=0, dropped=0, doubled=False)
    state = state.tell("leave", seat=seat, **({"skips": skips} if skips else {}))
    if night.too_few(state):
        return replace(state, phase=Phase.OVER)
    if naming.is_asked(state, seat):
        state = naming.name(state, seat, seat)
    if state.swap and seat in state.swap.waiting:
        state = glasses.vote(state, seat, "abstain")
    if seat == state.hostess:
        heir = state.after(seat)[0]
        return replace(state, hostess=heir).tell("title", seat=heir, giver=seat, given_up=False)
    return state
