"""Who loses and why, and who is in danger until then."""

from collections.abc import Callable
from typing import Final

from game.game_of_bluffs.state import GameOfBluffsState, Phase, Reason

WAYS: Final = ("first_out", "fewest_positives")


def ways(table: GameOfBluffsState) -> tuple[str, ...]:
    return WAYS if table.rules.losing == "both" else (table.rules.losing,)


def losers(table: GameOfBluffsState, hostess: int) -> dict[int, tuple[Reason, ...]]:
    """In the order in which they answer."""
    found: dict[int, tuple[Reason, ...]] = {}
    for way in ways(table):
        seat, reason = _loser(table, hostess, way)
        found[seat] = (*found.get(seat, ()), reason)
    return found


def counting(table: GameOfBluffsState) -> list[int]:
    """Each seat's positives, with those that the others' negatives will give her at the end."""
    counts = [seat.positives for seat in table.seats]
    if _is_being_played(table):
        held = sum(seat.negatives for seat in table.seats if seat.dealt_in)
        for seat in table.in_play:
            counts[seat] += held - table.seats[seat].negatives
    return counts


def in_danger(table: GameOfBluffsState) -> dict[str, list[int]]:
    """For each way to lose, the seats that are last by it, unless all are level.

    If the two ways together would name everyone, only the one that names fewer is given.
    """
    if not _is_being_played(table):
        return {}
    played = {play.seat for play in table.trick.plays}
    measures = {
        # Having played to this trick before the others is not being short of cards.
        "first_out": [len(seat.hand) + (index in played) for index, seat in enumerate(table.seats)],
        "fewest_positives": counting(table),
    }
    playing = table.in_play
    last = {way: _lowest(playing, measures[way].__getitem__) for way in ways(table)}
    named = {way: seats for way, seats in last.items() if seats != playing}
    if set().union(*named.values()) == set(playing):
        return dict([min(named.items(), key=lambda pair: len(pair[1]))])
    return named


def _is_being_played(table: GameOfBluffsState) -> bool:
    return table.phase in (Phase.TRICK, Phase.CHOICES)


def _loser(table: GameOfBluffsState, hostess: int, way: str) -> tuple[int, Reason]:
    nearest_first = table.starting_at(hostess)
    steps: dict[str, Callable[[int], int]] = {
        "cards": lambda seat: len(table.seats[seat].hand),
        "positives": lambda seat: table.seats[seat].positives,
        "card_points": lambda seat: table.seats[seat].card_points,
        "place": lambda seat: -nearest_first.index(seat),
    }
    if way == "fewest_positives":
        del steps["cards"]
    level: list[int] = []
    for step, measure in steps.items():
        last = _lowest(level or table.in_play, measure)
        if len(last) == 1:
            return last[0], Reason(way, step, tuple(seat for seat in level if seat not in last))
        level = last
    raise AssertionError("no two seats are in one place")


def _lowest(seats: list[int], measure: Callable[[int], int]) -> list[int]:
    least = min(map(measure, seats))
    return [seat for seat in seats if measure(seat) == least]
