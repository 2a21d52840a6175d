"""What the seat on turn is asked, and which answers are legal."""

from random import Random
from typing import Final

from game.bluff.cards import DECK, RANKS, in_order, rank_of, without
from game.bluff.state import Table
from game.contract import Json, Prompt
from game.refusal import Refusal

MOST_CARDS: Final = 4
SHOWDOWN_SECONDS: Final = 3
"""Added to the next turn, so that watching the cards flip costs no thinking time."""


def prompts(state: Table) -> list[Prompt]:
    if state.turn is None:
        return []
    actions = _actions(state)
    offer: Json = {"actions": actions}
    if "play" in actions:
        offer["ranks"] = _claimable(state)
        offer["max_cards"] = MOST_CARDS
    lead_in = SHOWDOWN_SECONDS if state.after_showdown else 0
    return [
        Prompt(
            key=str(state.turn_number),
            seat=state.turn,
            offer=offer,
            seconds=state.turn_seconds + lead_in,
            lead_in=lead_in,
            default=_default(state, state.turn),
        )
    ]


def resolve(state: Table, prompt: Prompt, answer: Json, rng: Random) -> Json:
    action = answer.get("action")
    if action not in _actions(state):
        raise _why_not(state, action)
    if action != "play":
        return {"action": action}
    return {
        "action": "play",
        "cards": _checked_cards(state, prompt.seat, answer.get("cards")),
        "rank": _checked_rank(state, answer.get("rank")),
    }


def _actions(state: Table) -> list[str]:
    if state.last_play is None:
        return ["play"]
    if state.going_out is not None:
        # No play here, or the seat could shed four cards at no risk before the count.
        return ["pass", "call"]
    return ["play", "pass", "call"] if state.open_play else ["play", "pass"]


def _claimable(state: Table) -> list[str]:
    return [state.last_play.rank] if state.last_play else list(RANKS)


def _default(state: Table, seat: int) -> Json:
    if state.last_play:
        return {"action": "pass"}
    lowest = state.seats[seat].hand[0]
    return {"action": "play", "cards": [lowest], "rank": rank_of(lowest)}


def _why_not(state: Table, action: object) -> Refusal:
    if action not in ("play", "pass", "call"):
        return Refusal("unknown_action", "You can play, pass or call Bluff.")
    if state.last_play is None:
        return Refusal("must_play", "The pile is fresh, so you have to play.")
    if action == "call":
        return Refusal("cannot_call", "That play can no longer be called.")
    return Refusal("call_or_pass", "Those were their last cards: call Bluff or pass.")


def _checked_cards(state: Table, seat: int, cards: object) -> list[str]:
    if not isinstance(cards, list) or not 1 <= len(cards) <= MOST_CARDS:
        raise Refusal("bad_card_count", "Play 1 to %(most)s cards.", most=MOST_CARDS)
    if any(card not in DECK for card in cards):
        raise Refusal("bad_card", "That is not a card.")
    try:
        without(state.seats[seat].hand, cards)
    except ValueError:
        raise Refusal("card_not_held", "You do not hold those cards.") from None
    return list(in_order(cards))


def _checked_rank(state: Table, rank: object) -> str:
    if not isinstance(rank, str) or rank not in RANKS:
        raise Refusal("bad_rank", "Say which rank you are claiming.")
    if rank not in _claimable(state):
        raise Refusal("wrong_rank", "You have to claim the rank of the pile.")
    return rank
