"""The reckoning, and for each loser the question, the vote and the joke."""

from collections import Counter
from dataclasses import replace
from typing import Any, Final

from game.contract import Json
from game.game_of_bluffs import glasses, losing
from game.game_of_bluffs.state import GameOfBluffsState, Outcome, Phase, Question, Reason
from game.lesson import LEARNER

SUGGESTIONS: Final = 12
"""How many light questions the pages have for a hostess who is stuck."""

QUESTION_IS_OPEN: Final = (Phase.ASK, Phase.DECLARE, Phase.ANSWER, Phase.VOTE)


def reckon(table: GameOfBluffsState) -> GameOfBluffsState:
    hostess = table.hostess
    assert hostess is not None
    for seat, player in enumerate(table.seats):
        if player.negatives and player.dealt_in:
            table = table.tell("negatives", seat=seat, count=player.negatives)
            for other in table.after(seat):
                table = table.with_positive(other, player.negatives)
    for loser, reasons in losing.losers(table, hostess).items():
        table = _name_the_loser(table, hostess, loser, reasons)
    table = glasses.serve(table, dict(enumerate(seat.owes for seat in table.seats)), "owed")
    return move_on(replace(table, phase=Phase.ASK))


def why_she_lost(table: GameOfBluffsState, question: Question) -> Json:
    return {
        "reasons": [
            {"rule": each.rule, "decided_by": each.decided_by, "tied": list(each.tied)}
            for each in question.reasons
        ],
        "forfeited": table.seats[question.loser].positives,
    }


def speaker(table: GameOfBluffsState) -> int | None:
    if (question := table.question) is None:
        return None
    return {
        Phase.ASK: question.asker,
        Phase.DECLARE: question.loser,
        Phase.ANSWER: question.loser,
        Phase.JOKE: question.joker,
    }.get(table.phase)


def ask(table: GameOfBluffsState, seat: int, suggestion: int | None) -> GameOfBluffsState:
    table = table.tell("question", seat=seat, suggestion=suggestion)
    if table.rules.style == "tall_tales":
        return _on_to(table, Phase.ANSWER, suggestion=suggestion, declared="lie")
    return _on_to(table, Phase.DECLARE, suggestion=suggestion)


def declare(table: GameOfBluffsState, seat: int, option: str) -> GameOfBluffsState:
    table = table.tell("declaration", seat=seat, option=option)
    return _on_to(table, Phase.ANSWER, declared=option)


def finish_speaking(table: GameOfBluffsState, seat: int) -> GameOfBluffsState:
    table = table.tell("spoke", seat=seat, about=table.phase.value)
    if table.phase is Phase.ANSWER:
        return replace(table, phase=Phase.VOTE)
    return _close(table, joke="told")


def voters(table: GameOfBluffsState) -> list[int]:
    """Those yet to vote. Bots heard nothing; in a night, those who have sat down are listening."""
    question = _question(table)
    return [
        index
        for index, seat in enumerate(table.seats)
        if not (seat.bot or seat.absent or index in (question.loser, *dict(question.votes)))
        and (table.night_deal or not seat.left)
    ]


def vote(table: GameOfBluffsState, seat: int, option: str) -> GameOfBluffsState:
    table = table.tell("vote", seat=seat, option=option)
    return _on_to(table, Phase.VOTE, votes=(*_question(table).votes, (seat, option)))


def move_on(table: GameOfBluffsState) -> GameOfBluffsState:
    """Count a finished vote, and skip what a bot, or someone who has sat down, was to say."""
    question = _question(table)
    if table.phase is Phase.JOKE:
        joker = table.seats[question.joker]
        if joker.left or joker.bot:
            return _close(table, joke="bot" if joker.bot else "sat_down")
    elif _is_spared(table, question.loser):
        return _close(table, skipped="bot")
    elif any(table.seats[seat].left for seat in _needed(question, table.phase)):
        return _close(table, skipped="sat_down")
    elif table.phase is Phase.VOTE and not voters(table):
        return move_on(_count(table, question))
    return table


def skipped_without(table: GameOfBluffsState, seat: int) -> str | None:
    """What would be left out if this seat sat down now."""
    if table.question is None:
        return None
    now, *later = table.questions[table.asking :]
    coming = [(now, table.phase), *((each, Phase.ASK) for each in later)]
    for question, phase in coming:
        if seat in _needed(question, phase) and not _is_spared(table, question.loser):
            return "joke" if phase is Phase.JOKE else "question"
    return None


def _is_spared(table: GameOfBluffsState, loser: int) -> bool:
    return table.seats[loser].bot and not table.rules.bots_answer


def _needed(question: Question, phase: Phase) -> tuple[int, ...]:
    """The seats without whom a question cannot go on from this phase."""
    if phase is Phase.JOKE:
        return (question.joker,)
    return (question.loser, question.asker) if phase is Phase.ASK else (question.loser,)


def _name_the_loser(
    table: GameOfBluffsState, hostess: int, loser: int, reasons: tuple[Reason, ...]
) -> GameOfBluffsState:
    asker = hostess
    if table.rules.bots_answer and loser != LEARNER:
        asker = LEARNER
    elif loser == hostess:
        asker = max(table.after(hostess), key=lambda seat: table.seats[seat].positives)
    question = Question(loser, asker, reasons=reasons)
    return replace(table, questions=(*table.questions, question)).tell(
        "loser",
        seat=loser,
        asker=asker,
        rule=reasons[0].rule if len(reasons) == 1 else "both",
        bot=_is_spared(table, loser),
        **why_she_lost(table, question),
    )


def _count(table: GameOfBluffsState, question: Question) -> GameOfBluffsState:
    votes = Counter(option for _, option in question.votes)
    convincing = votes["yes"] >= votes["no"]
    question = replace(question, convincing=convincing)
    table = table.tell(
        "verdict",
        seat=question.joker,
        loser=question.loser,
        asker=question.asker,
        bot=table.seats[question.joker].bot,
        **how_it_went(question),
    )
    drinkers = table.after(question.loser) if convincing else [question.loser]
    table = glasses.serve(table, dict.fromkeys(drinkers, 1), "verdict")
    served = tuple(index for index, seat in enumerate(table.seats) if seat.drinking)
    outcome = Outcome(served, glasses.current_drink(table))
    return _on_to(table, Phase.JOKE, convincing=convincing, outcome=outcome)


def how_it_went(question: Question) -> Json:
    votes = Counter(option for _, option in question.votes)
    return {
        "convincing": question.convincing,
        "yes": votes["yes"],
        "no": votes["no"],
        "unvoted": not (votes["yes"] or votes["no"]),
    }


def _close(table: GameOfBluffsState, **how: str) -> GameOfBluffsState:
    table = _on_to(table, Phase.OVER, **how)
    if table.asking + 1 == len(table.questions):
        return table
    return move_on(replace(table, phase=Phase.ASK, asking=table.asking + 1))


def _question(table: GameOfBluffsState) -> Question:
    assert table.question is not None, "nobody has lost yet"
    return table.question


def _on_to(table: GameOfBluffsState, phase: Phase, **changes: Any) -> GameOfBluffsState:
    questions = list(table.questions)
    questions[table.asking] = replace(_question(table), **changes)
    return replace(table, phase=phase, questions=tuple(questions))
