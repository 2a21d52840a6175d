"""A view lists what may be seen. Nothing is ever hidden by deleting it from the state."""

from game.contract import Json
from game.game_of_bluffs import (
    asking,
    care,
    dues,
    ending,
    glasses,
    legal,
    losing,
    night,
    opening,
    snitching,
)
from game.game_of_bluffs.cards import SUITS, suit_order
from game.game_of_bluffs.state import GameOfBluffsState, Phase, Question, Trick


def view(state: GameOfBluffsState, seat: int | None) -> Json:
    beside = [] if state.hostess is None else state.after(state.hostess)
    counting, danger = losing.counting(state), losing.in_danger(state)
    questions = [_question(state, each) for each in state.questions]
    return {
        "phase": state.phase.value,
        "seats": [_seat(state, index, counting, danger) for index in range(len(state.seats))],
        "turn": legal.on_turn(state) if state.question is None else ending.speaker(state),
        "floor": asking.floor(state),
        "hostess": state.hostess,
        "server": beside[0] if beside else None,
        "dealer": beside[-1] if beside else None,
        "life": state.life,
        "losing": state.rules.losing,
        "trick": _trick(state, state.trick),
        "last_trick": state.last_trick and _trick(state, state.last_trick),
        "drinks": dict(zip(SUITS, state.drinks, strict=True)),
        "twins": state.twins,
        "drink": glasses.current_drink(state),
        "named": state.named,
        "swap": state.swap
        and {"seat": state.swap.seat, **state.swap.proposal, "waiting": sorted(state.swap.waiting)},
        "question": questions[state.asking] if questions else None,
        "questions": questions,
        "ended": _ended(state),
        "night": state.night_deal
        and {"deal": state.night_deal, "standing": night.people_standing(state)},
        **(
            {"hand": None, "wild_two": None, "had": None} if seat is None else own_view(state, seat)
        ),
    }


def own_view(state: GameOfBluffsState, seat: int) -> Json:
    hand = state.seats[seat].hand if state.dealt else ()
    return {
        "hand": list(hand),
        "wild_two": legal.wild_two(state, seat),
        "had": care.own_count(state, seat),
    }


def _ended(state: GameOfBluffsState) -> str | None:
    if state.questions:
        return "hand_empty"
    return "too_few" if state.phase is Phase.OVER else None


def _seat(
    state: GameOfBluffsState, index: int, counting: list[int], danger: dict[str, list[int]]
) -> Json:
    seat = state.seats[index]
    return {
        "cards": len(seat.hand) if state.dealt else 0,
        "left": seat.left,
        "away": seat.absent and not seat.left,
        "dealt_in": seat.dealt_in,
        "bot": seat.bot,
        "positives": seat.positives,
        "counting": counting[index],
        "unearned": seat.unearned,
        "danger": [way for way, seats in danger.items() if index in seats],
        "negatives": seat.negatives,
        "card_points": seat.card_points,
        "drinking": seat.drinking,
        "dropped": seat.dropped,
        "owes": seat.owes,
        "excused": seat.excused,
        "skipping": seat.skipping,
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
        due = current[1]
        if due.about == "name":
            return "name"
        return "tell" if due.speaking else "choice"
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


def _question(state: GameOfBluffsState, question: Question) -> Json:
    # Whatever is still unfinished once the round is over was cut short by somebody's leaving.
    cut_short = "too_few" if state.phase is Phase.OVER else None
    outcome = question.outcome
    return {
        "loser": question.loser,
        "asker": question.asker,
        "suggestion": question.suggestion,
        "declared": question.declared,
        "votes": [{"seat": seat, "option": option} for seat, option in question.votes],
        "convincing": question.convincing,
        **ending.why_she_lost(state, question),
        "skipped": None if outcome else question.skipped or cut_short,
        "outcome": outcome
        and {
            **ending.how_it_went(question),
            "drinkers": list(outcome.drinkers),
            "drink": outcome.drink,
            "joker": question.joker,
            "joke": question.joke or cut_short or "due",
        },
    }
