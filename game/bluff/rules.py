"""What each legal action does to the table."""

from typing import Final

from msgspec.structs import replace

from game.bluff.cards import in_order, rank_of, without
from game.bluff.state import BluffState, Play
from game.contract import STAND_IN, Json, Step

FEWEST_SEATS: Final = 3


def apply(state: BluffState, seat: int, action: Json) -> Step[BluffState]:
    by_stand_in = action.get(STAND_IN, False)
    match action["action"], state.last_play:
        case "play", _:
            return _play(
                state, Play(seat, tuple(action["cards"]), action["rank"], by_stand_in=by_stand_in)
            )
        case "pass", Play() as play:
            return _pass(state, seat, play)
        case "call", Play() as play:
            return _call(state, seat, play, earns=not by_stand_in)
        case "leave", _:
            return _leave(state, seat)
    raise ValueError(f"Seat {seat} cannot {action['action']} here")


def _play(table: BluffState, play: Play) -> Step[BluffState]:
    seat, cards = play.seat, play.cards
    player = table.seats[seat]
    table = table.with_seat(
        seat,
        replace(player, hand=without(player.hand, cards)),
        pile=table.pile + cards,
        last_play=play,
        plays_made=table.plays_made + 1,
    )
    event = {"kind": "play", "seat": seat, "count": len(cards), "rank": play.rank}
    return Step(table.turn_to(table.after(seat)), [event])


def _pass(table: BluffState, seat: int, play: Play) -> Step[BluffState]:
    event = {"kind": "pass", "seat": seat}
    if table.last_cards and not table.house.anyone_may_call:
        return Step(table.ended(play), [event])
    table = replace(table, last_play=replace(play, passed=play.passed | {seat}))
    if table.last_cards:
        return _await_the_rest(table, event)
    return _move_on(table, seat, event)


def _call(table: BluffState, caller: int, play: Play, *, earns: bool) -> Step[BluffState]:
    lied = any(rank_of(card) != play.rank for card in play.cards)
    loser, opener = (play.seat, caller) if lied else (caller, play.seat)
    event = {
        "kind": "showdown",
        "caller": caller,
        "claimant": play.seat,
        "cards": list(play.cards),
        "lied": lied,
        "rank": play.rank,
        "pile": len(table.pile),
    }
    taker = table.seats[loser]
    hand = in_order(taker.hand + table.pile)
    table = table.with_seat(loser, replace(taker, hand=hand), pile=(), last_play=None)
    if lied and earns:
        catcher = table.seats[caller]
        table = table.with_seat(caller, replace(catcher, right_calls=catcher.right_calls + 1))
    if not table.seats[play.seat].hand:
        return Step(table.ended(play), [event])
    return Step(table.turn_to(opener, after_showdown=True), [event])


def _leave(table: BluffState, seat: int) -> Step[BluffState]:
    event = {"kind": "leave", "seat": seat}
    leaver = table.seats[seat]
    gone = table.out_of_play + leaver.hand
    table = table.with_seat(seat, replace(leaver, hand=(), left=True), out_of_play=gone)
    if len(table.playing) < FEWEST_SEATS:
        return Step(table.ended(table.last_cards), [event])
    if table.last_cards and table.house.anyone_may_call:
        return _await_the_rest(table, event)
    if seat != table.turn:
        return Step(table, [event])
    return _move_on(table, seat, event)


def _await_the_rest(table: BluffState, event: Json) -> Step[BluffState]:
    """When anyone may call, last cards win only once every other seat has let them go."""
    if waiting := table.yet_to_pass:
        return Step(replace(table, turn=waiting[0]), [event])
    return Step(table.ended(table.last_cards), [event])


def _move_on(table: BluffState, seat: int, event: Json) -> Step[BluffState]:
    """End the turn of a seat that put nothing down, discarding if nobody is left to answer."""
    play = table.last_play
    if play is None or table.yet_to_pass or table.house.ranks_in_sequence:
        return Step(table.turn_to(table.after(seat)), [event])
    opener = table.after(play.seat) if table.seats[play.seat].left else play.seat
    discard = {"kind": "discard", "count": len(table.pile)}
    table = replace(table, pile=(), last_play=None, out_of_play=table.out_of_play + table.pile)
    return Step(table.turn_to(opener), [event, discard])
