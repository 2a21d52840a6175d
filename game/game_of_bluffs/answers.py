"""Checking an answer. It is legal if it is one of its prompt's choices."""

from random import Random
from typing import Final

from game.contract import Json, Prompt
from game.game_of_bluffs import glasses, legal
from game.game_of_bluffs.cards import DECK, SUITS, WILD
from game.game_of_bluffs.menu import MENU
from game.game_of_bluffs.state import GameOfBluffsState
from game.refusal import Refusal

_FIELDS: Final = (
    "action",
    "card",
    "advantage",
    "suit",
    "seat",
    "option",
    "suggestion",
    "set",
    "drink",
)


def resolve(state: GameOfBluffsState, prompt: Prompt, answer: Json, rng: Random) -> Json:
    given = {key: answer[key] for key in _FIELDS if answer.get(key) is not None}
    allowed = [*prompt.offer["choices"], prompt.default]
    if prompt.offer["kind"] == "swap":
        allowed += _single_swaps(state)
    if given not in allowed:
        raise _why_not(state, prompt, given)
    # Our own copy: in Python, true and 1.0 would both pass for seat 1.
    action: Json = allowed[allowed.index(given)] | {"luck": rng.randbytes(8).hex()}
    if action["action"] == "accuse" and prompt.offer["kind"] == "card":
        action["on_turn"] = True
    return action


def _single_swaps(state: GameOfBluffsState) -> list[Json]:
    """Too many to send to every seat after every move, so the prompt has the menu instead."""
    swaps = ({"action": "propose", "suit": suit, "drink": it} for suit in SUITS for it in MENU)
    return [swap for swap in swaps if glasses.drinks_after(state, swap) != state.drinks]


def _why_not(state: GameOfBluffsState, prompt: Prompt, answer: Json) -> Refusal:
    match answer.get("action"), prompt.offer["kind"]:
        case "play", "card":
            return _why_not_that_card(state, prompt.seat, answer)
        case "accuse", "card" | "snitch":
            trick = state.trick.plays
            if any(it.seat == answer.get("seat") and it.snitch is not None for it in trick):
                return Refusal("already_accused", "That card has already been accused.")
            return Refusal("cannot_accuse", "That card cannot be accused.")
        case "propose", "swap":
            return Refusal("bad_swap", "Pick a suit and a different drink for it.")
    return Refusal("bad_choice", "That is not one of your choices.")


def _why_not_that_card(state: GameOfBluffsState, seat: int, answer: Json) -> Refusal:
    card = answer.get("card")
    if card not in DECK:
        return Refusal("bad_card", "That is not a card.")
    if card not in state.seats[seat].hand:
        return Refusal("card_not_held", "You do not hold that card.")
    ways = [each for each in legal.plays(state, seat) if each["card"] == card]
    if any("advantage" in each for each in ways):
        return Refusal("bad_advantage", "Pick one of the wild card’s three advantages.")
    if ways:
        return Refusal("no_advantage", "That card gives no advantage now.")
    if card == WILD:
        return Refusal("cannot_play_wild", "Only the last trick’s winner can play the wild card.")
    return Refusal("must_follow", "The life suit was led, so you have to follow it.")
