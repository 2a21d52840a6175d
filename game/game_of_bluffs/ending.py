"""The loser, the question, the vote and the joke."""

from collections import Counter
from dataclasses import replace
from typing import Any, Final

from game.game_of_bluffs import glasses
from game.game_of_bluffs.state import GameOfBluffsState, Phase, Question

SUGGESTIONS: Final = 12
"""How many light questions the pages have for a hostess who is stuck."""


def reckon(table: GameOfBluffsState) -> GameOfBluffsState:
    hostess = table.hostess
    assert hostess is not None
    for seat, player in enumerate(table.seats):
        if player.negatives:
            table = table.tell("negatives", seat=seat, count=player.negatives)
            for other in table.after(seat):
                table = table.with_positive(other, player.negatives)
    loser = _loser(table, hostess)
    asker = hostess
    if loser == hostess:
        asker = max(table.after(hostess), key=lambda seat: table.seats[seat].positives)
    table = table.tell("loser", seat=loser, asker=asker, rule=table.rules.losing)
    table = glasses.serve(table, dict(enumerate(seat.owes for seat in table.seats)), "owed")
    # A bot has nothing to confess.
    phase = Phase.OVER if table.seats[loser].bot else Phase.ASK
    return replace(table, phase=phase, question=Question(loser, asker))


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
    return replace(table, phase=Phase.VOTE if table.phase is Phase.ANSWER else Phase.OVER)


def voters(table: GameOfBluffsState) -> list[int]:
    """Those yet to vote. Bots heard nothing, so they have no say."""
    question = _question(table)
    return [seat for seat in table.people if seat not in (question.loser, *dict(question.votes))]


def vote(table: GameOfBluffsState, seat: int, option: str) -> GameOfBluffsState:
    table = table.tell("vote", seat=seat, option=option)
    return _on_to(table, Phase.VOTE, votes=(*_question(table).votes, (seat, option)))


def move_on(table: GameOfBluffsState) -> GameOfBluffsState:
    """Count a finished vote, and skip what someone who has sat down was to say."""
    question = _question(table)
    if table.seats[question.loser].left and question.convincing is None:
        return replace(table, phase=Phase.OVER)
    if table.phase is Phase.VOTE and not voters(table):
        table = _count(table, question)
    if (seat := speaker(table)) is not None:
        player = table.seats[seat]
        if player.left or (player.bot and table.phase is Phase.JOKE):
            return replace(table, phase=Phase.OVER)
    return table


def _count(table: GameOfBluffsState, question: Question) -> GameOfBluffsState:
    votes = Counter(option for _, option in question.votes)
    convincing = votes["yes"] >= votes["no"]
    table = _on_to(table, Phase.JOKE, convincing=convincing)
    table = table.tell(
        "verdict",
        seat=_question(table).joker,
        convincing=convincing,
        yes=votes["yes"],
        no=votes["no"],
    )
    drinkers = table.after(question.loser) if convincing else [question.loser]
    return glasses.serve(table, dict.fromkeys(drinkers, 1), "verdict")


def _loser(table: GameOfBluffsState, hostess: int) -> int:
    farthest_first = [*reversed(table.after(hostess)), hostess]
    if table.rules.losing == "first_out":
        farthest_first = [seat for seat in farthest_first if not table.seats[seat].hand]
    return min(
        farthest_first,
        key=lambda seat: (table.seats[seat].positives, table.seats[seat].card_points),
    )


def _question(table: GameOfBluffsState) -> Question:
    assert table.question is not None, "nobody has lost yet"
    return table.question


def _on_to(table: GameOfBluffsState, phase: Phase, **changes: Any) -> GameOfBluffsState:
    return replace(table, phase=phase, question=replace(_question(table), **changes))
