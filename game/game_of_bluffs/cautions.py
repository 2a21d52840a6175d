"""What a page should point out before a choice. Every option stays legal."""

from game.contract import Json
from game.game_of_bluffs import dues
from game.game_of_bluffs.state import Due, GameOfBluffsState, Seat


def about(table: GameOfBluffsState, due: Due) -> Json:
    if due.about not in ("caught", "wrong", "reward"):
        return {}
    sizes = [len(table.seats[seat].hand) for seat in dues.givers(table, due) if seat != due.seat]
    facts: Json = {"ends": 1 in sizes}
    if due.about != "reward":
        return facts
    hand_empty = not all(table.seats[seat].hand for seat in table.in_play)
    if hand_empty:
        useless = {"skip": "hand_empty", "double": "hand_empty"}
    else:
        useless = dict.fromkeys(_changing_no_drink(table, due.seat), "no_drinks")
    if sizes == [0]:
        useless["draw"] = "no_cards"
    return facts | {"hand_empty": hand_empty, "useless": useless}


def _changing_no_drink(table: GameOfBluffsState, seat: int) -> list[str]:
    limit = table.rules.most_drinks

    def below_the_limit(drinks: int) -> bool:
        return limit is None or drinks < limit

    def has_her_own(player: Seat) -> bool:
        return not (player.dry or player.excused or player.skipping)

    own, others = table.seats[seat], (table.seats[other] for other in table.after(seat))
    works = {
        "skip": has_her_own(own) and below_the_limit(own.owes),
        "double": any(
            has_her_own(each) and not each.doubled and below_the_limit(each.owes + 1)
            for each in others
        ),
    }
    return [option for option, does in works.items() if not does]
