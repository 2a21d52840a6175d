"""A view lists what may be seen. Nothing is ever hidden by deleting it from the state."""

from game.contract import Json
from game.game_of_bluffs import dues, ending, glasses, legal, opening, snitching
from game.game_of_bluffs.cards import SUITS, suit_order
from game.game_of_bluffs.state import GameOfBluffsState, Phase, Question, Trick


def view(state: GameOfBluffsState, seat: int | None) -> Json:
    beside = [] if state.hostess is None else state.after(state.hostess)
    return {
        "phase": state.phase.value,
        "seats": [_seat(state, index) for index in range(len(state.seats))],
        "turn": legal.on_turn(state) if state.question is None else ending.speaker(state),
        "hostess": state.hostess,
        "server": beside[0] if beside else None,
        "dealer": beside[-1] if beside else None,
        "life": state.life,
        "losing": state.rules.losing,
        "trick": _trick(state, state.trick),
        "last_trick": state.last_trick and _trick(state, state.last_trick),
        "drinks": dict(zip(SUITS, state.drinks, strict=True)),
        "drink": glasses.current_drink(state),
        "named": state.named,
        "swap": state.swap
        and {"seat": state.swap.seat, **state.swap.proposal, "waiting": sorted(state.swap.waiting)},
        "question": state.question and _question(state.question),
        **({"hand": None, "wild_two": None} if seat is None else own_view(state, seat)),
    }


def own_view(state: GameOfBluffsState, seat: int) -> Json:
    hand = state.seats[seat].hand if state.dealt else ()
    return {"hand": list(hand), "wild_two": legal.wild_two(state, seat)}


def _seat(state: GameOfBluffsState, index: int) -> Json:
    seat = state.seats[index]
    return {
        "cards": len(seat.hand) if state.dealt else 0,
        "left": seat.left,
        "bot": seat.bot,
        "positives": seat.positives,
        "negatives": seat.negatives,
        "card_points": seat.card_points,
        "drinking": seat.drinking,
        "owes": seat.owes,
        "excused": seat.excused,
        "doubled": seat.doubled,
        "dry": seat.dry,
        "shielded": seat.shielded,
        "water": seat.water,
        "busy": _busy(state, index),
    }


def _busy(state: GameOfBluffsState, seat: int) -> str | None:
    if state.phase is Phase.RACE and seat in opening.racing(state):
        return "race"
    if state.phase is Phase.CHOICES and (current := dues.next_for(state, seat)):
        return "tell" if current[1].speaking else "choice"
    return None


def _trick(state: GameOfBluffsState, trick: Trick) -> Json:
    in_play = trick.winner is None
    best = legal.winning(state) if in_play else None
    return {
        "number": trick.number,
        "led": trick.led,
        "order": list(suit_order(state.life, trick.led)) if state.life else None,
        "winning": best.seat if best else trick.winner,
        "taken": not in_play,
        "plays": [
            {
                "seat": play.seat,
                "card": play.card,
                "wild": play.wild,
                "accusable": in_play and snitching.is_open(state, play),
                "snitch": play.snitch,
                "bluff": None if play.snitch is None else play.bluff,
            }
            for play in trick.plays
        ],
    }


def _question(question: Question) -> Json:
    return {
        "loser": question.loser,
        "asker": question.asker,
        "suggestion": question.suggestion,
        "declared": question.declared,
        "votes": [{"seat": seat, "option": option} for seat, option in question.votes],
        "convincing": question.convincing,
    }
