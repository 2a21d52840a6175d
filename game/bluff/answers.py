"""What each seat is asked, and which answers are legal."""

from dataclasses import replace
from random import Random
from typing import Final

from game.bluff.cards import DECK, RANKS, in_order, rank_of, without
from game.bluff.state import BluffState
from game.contract import Json, Need, Prompt
from game.refusal import Refusal

CALLING_SECONDS: Final = 3
"""When anyone may call, how long the next seat waits before it may shut the window."""


def prompts(state: BluffState) -> list[Prompt]:
    if state.turn is None:
        return []
    if not (state.house.anyone_may_call and state.open_play):
        return [_turn(state, state.turn)]
    if state.last_cards:
        return [_last_word(state, seat) for seat in state.yet_to_pass]
    turn = _turn(state, state.turn)
    wait = {action: CALLING_SECONDS for action in turn.offer["actions"] if action != "call"}
    return [
        replace(turn, held_back=wait),
        *(_chance_to_call(state, seat) for seat in state.yet_to_pass if seat != state.turn),
    ]


def resolve(state: BluffState, prompt: Prompt, answer: Json, rng: Random) -> Json:
    action = answer.get("action")
    if action not in prompt.offer["actions"]:
        raise _why_not(state, prompt, action)
    if action != "play":
        return {"action": action}
    return {
        "action": "play",
        "cards": _checked_cards(state, prompt.seat, answer.get("cards")),
        "rank": _checked_rank(state, answer.get("rank")),
    }


def _turn(state: BluffState, seat: int) -> Prompt:
    actions = _actions(state)
    offer: Json = {"actions": actions}
    if "play" in actions:
        offer["ranks"] = [state.due_rank] if state.due_rank else list(RANKS)
        offer["max_cards"] = state.most_cards
    return Prompt(
        key=str(state.turn_number),
        seat=seat,
        offer=offer,
        seconds=state.turn_seconds,
        default={"action": "pass"} if "pass" in actions else _forced_play(state, seat),
    )


def _chance_to_call(state: BluffState, seat: int) -> Prompt:
    # It has no clock, and so no default: the next seat's move closes it.
    offer = {"actions": ["call"]}
    return Prompt(_call_key(state, seat), seat, offer, seconds=None, default={}, need=Need.CHANCE)


def _last_word(state: BluffState, seat: int) -> Prompt:
    offer = {"actions": ["pass", "call"]}
    return Prompt(_call_key(state, seat), seat, offer, state.turn_seconds, {"action": "pass"})


def _call_key(state: BluffState, seat: int) -> str:
    """Named for the play, not the turn, which moves when somebody leaves."""
    return f"{state.plays_made}c{seat}"


def _actions(state: BluffState) -> list[str]:
    if state.last_play is None:
        return ["play"]
    if state.last_cards:
        # No play here, or the seat could shed four cards at no risk before the count.
        return ["pass", "call"]
    actions = ["play"] if state.house.ranks_in_sequence else ["play", "pass"]
    return [*actions, "call"] if state.open_play else actions


def _forced_play(state: BluffState, seat: int) -> Json:
    hand = state.seats[seat].hand
    rank = state.due_rank or rank_of(hand[0])
    card = next((card for card in hand if rank_of(card) == rank), hand[0])
    return {"action": "play", "cards": [card], "rank": rank}


def _why_not(state: BluffState, prompt: Prompt, action: object) -> Refusal:
    if action not in ("play", "pass", "call"):
        return Refusal("unknown_action", "You can play, pass or call Bluff.")
    if prompt.need is Need.CHANCE:
        return Refusal("only_call", "It is not your turn, so you can only call Bluff.")
    if state.last_play is None:
        return Refusal("must_play", "The pile is fresh, so you have to play.")
    if action == "call":
        return Refusal("cannot_call", "That play can no longer be called.")
    if action == "pass":
        return Refusal("no_passing", "There is no passing when ranks go in sequence.")
    return Refusal("call_or_pass", "Those were their last cards: call Bluff or pass.")


def _checked_cards(state: BluffState, seat: int, cards: object) -> list[str]:
    most = state.most_cards
    if not isinstance(cards, list) or not 1 <= len(cards) <= most:
        raise Refusal("bad_card_count", "Play 1 to %(most)s cards.", most=most)
    if any(card not in DECK for card in cards):
        raise Refusal("bad_card", "That is not a card.")
    try:
        without(state.seats[seat].hand, cards)
    except ValueError:
        raise Refusal("card_not_held", "You do not hold those cards.") from None
    return list(in_order(cards))


def _checked_rank(state: BluffState, rank: object) -> str:
    if not isinstance(rank, str) or rank not in RANKS:
        raise Refusal("bad_rank", "Say which rank you are claiming.")
    if state.due_rank in (None, rank):
        return rank
    if state.house.ranks_in_sequence:
        raise Refusal(
            "wrong_rank", "You have to claim the next rank: %(rank)s.", rank=state.due_rank
        )
    raise Refusal("wrong_rank", "You have to claim the rank of the pile.")
