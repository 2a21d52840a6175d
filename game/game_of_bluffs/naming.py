"""Who gets a trick's positive and the title: its winner, or whom she names."""

from dataclasses import replace

from game.game_of_bluffs import dues
from game.game_of_bluffs.state import Due, GameOfBluffsState, Play


def crown(table: GameOfBluffsState, best: Play) -> GameOfBluffsState:
    """The winner holds the title while she names, so it passes on if she sits down."""
    table = replace(table, hostess=best.seat)
    if table.rules.next_hostess == "named":
        # Her first decision, since whom she names may then have one more to make.
        return table.with_trick(
            dues=(Due(best.seat, "name", minded=best.minded), *table.trick.dues)
        )
    table = table.with_positive(best.seat, minded=best.minded)
    return table.with_dues(Due(best.seat, "reconsider"))


def is_asked(table: GameOfBluffsState, seat: int) -> bool:
    current = dues.next_for(table, seat)
    return current is not None and current[1].about == "name"


def name(table: GameOfBluffsState, winner: int, hostess: int) -> GameOfBluffsState:
    due, *others = table.trick.dues
    table = replace(table, hostess=hostess).with_trick(dues=(replace(due, option="name"), *others))
    table = table.with_positive(hostess, minded=due.minded and hostess == winner)
    if dues.negatives_not_in_question(table, hostess):
        table = table.with_dues(Due(hostess, "reconsider"))
    return table.tell("named", seat=hostess, giver=winner)
