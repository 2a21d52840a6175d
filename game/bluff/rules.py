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


def _play(state: BluffState, play: Play) -> Step[BluffState]:
    seat, cards = play.seat, play.cards
    player = state.seats[seat]
    state = state.with_seat(
        seat,
        replace(player, hand=without(player.hand, cards)),
        pile=state.pile + cards,
        last_play=play,
        plays_made=state.plays_made + 1,
    )
    event = {"kind": "play", "seat": seat, "count": len(cards), "rank": play.rank}
    return Step(state.turn_to(state.after(seat)), [event])


def _pass(state: BluffState, seat: int, play: Play) -> Step[BluffState]:
    event = {"kind": "pass", "seat": seat}
    if state.last_cards and not state.house.anyone_may_call:
        return Step(state.ended(play), [event])
    state = replace(state, last_play=replace(play, passed=play.passed | {seat}))
    if state.last_cards:
        return _await_the_rest(state, event)
    return _move_on(state, seat, event)


def _call(state: BluffState, caller: int, play: Play, *, earns: bool) -> Step[BluffState]:
    lied = any(rank_of(card) != play.rank for card in play.cards)
    loser, opener = (play.seat, caller) if lied else (caller, play.seat)
    event = {
        "kind": "showdown",
        "caller": caller,
        "claimant": play.seat,
        "cards": list(play.cards),
        "lied": lied,
        "rank": play.rank,
        "pile": len(state.pile),
    }
    taker = state.seats[loser]
    hand = in_order(taker.hand + state.pile)
    state = state.with_seat(loser, replace(taker, hand=hand), pile=(), last_play=None)
    if lied and earns:
        catcher = state.seats[caller]
        state = state.with_seat(caller, replace(catcher, right_calls=catcher.right_calls + 1))
    if not state.seats[play.seat].hand:
        return Step(state.ended(play), [event])
    return Step(state.turn_to(opener), [event])


def _leave(state: BluffState, seat: int) -> Step[BluffState]:
    event = {"kind": "leave", "seat": seat}
    leaver = state.seats[seat]
    gone = state.out_of_play + leaver.hand
    state = state.with_seat(seat, replace(leaver, hand=(), left=True), out_of_play=gone)
    if len(state.playing) < FEWEST_SEATS:
        return Step(state.ended(state.last_cards), [event])
    if state.last_cards and state.house.anyone_may_call:
        return _await_the_rest(state, event)
    if seat != state.turn:
        return Step(state, [event])
    return _move_on(state, seat, event)


def _await_the_rest(state: BluffState, event: Json) -> Step[BluffState]:
    """When anyone may call, last cards win only once every other seat has let them go."""
    if waiting := state.yet_to_pass:
        return Step(replace(state, turn=waiting[0]), [event])
    return Step(state.ended(state.last_cards), [event])


def _move_on(state: BluffState, seat: int, event: Json) -> Step[BluffState]:
    """End the turn of a seat that put nothing down, discarding if nobody is left to answer."""
    play = state.last_play
    if play is None or state.yet_to_pass or state.house.ranks_in_sequence:
        return Step(state.turn_to(state.after(seat)), [event])
    opener = state.after(play.seat) if state.seats[play.seat].left else play.seat
    discard = {"kind": "discard", "count": len(state.pile)}
    state = replace(state, pile=(), last_play=None, out_of_play=state.out_of_play + state.pile)
    return Step(state.turn_to(opener), [event, discard])
