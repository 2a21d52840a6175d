"""Five tricks: the life suit, a lead, a bluff to catch, a bluff to be caught at, the question."""

from random import Random
from typing import Final

from game.contract import Json, Sight
from game.game_of_bluffs.bot import sensible
from game.game_of_bluffs.cards import SUITS, points_of, suit_of
from game.lesson import LEARNER, Lesson

# Each hand's numbers in the life suit and then in four others, which are drawn by lot. The third
# seat wins tricks two and three, and keeps a suit to lead whichever card is drawn from it.
_HANDS: Final = (
    ("1 10 3", "9", "7", "2", ""),
    ("6 7", "7", "9", "7", "9"),
    ("9", "1", "1", "10 3 6", ""),
    ("5", "5", "5 2", "5", "3"),
)


def deck(rng: Random) -> list[str]:
    suits = rng.sample(SUITS, len(_HANDS[LEARNER]))
    return [
        f"{suit}:{number}"
        for hand in _HANDS
        for suit, numbers in zip(suits, hand, strict=True)
        for number in numbers.split()
    ]


def partner(sight: Sight, rng: Random) -> Json | None:
    """Bluffs until the learner catches it, accuses her once, and never takes her cards."""
    offer = sight.offer
    if offer["kind"] == "card":
        return _card(sight) or sensible(sight, rng)
    if offer["kind"] == "snitch":
        return _snitch(sight)
    if offer["kind"] in ("caught", "wrong"):
        return {"action": "choose", "option": "drink"}
    return sensible(sight, rng)


def _card(sight: Sight) -> Json | None:
    view, offer = sight.view, sight.offer
    cards = [each["card"] for each in offer["choices"] if each["action"] == "play"]
    plain = [card for card in cards if suit_of(card) != view["life"]]
    bluffs = [card for card in plain if offer["consequences"].get(card) == "bluff"]
    following = [card for card in cards if suit_of(card) == view["trick"]["led"]]
    # Just before her turn, so that she has its whole clock to accuse in.
    played = [play["seat"] for play in view["trick"]["plays"]]
    is_next = (sight.seat + 1) % len(view["seats"]) == LEARNER and LEARNER not in played
    baits = is_next and all(each["seat"] != LEARNER for each in _accusations(sight))
    best = max((baits and bluffs) or following or plain, key=points_of, default=None)
    return {"action": "play", "card": best} if best else None


def _snitch(sight: Sight) -> Json | None:
    offer = sight.offer
    is_spared = any(each["accused"] == LEARNER for each in _accusations(sight))
    if sight.seat == LEARNER + 1 and LEARNER in offer["suspects"] and not is_spared:
        return {"action": "accuse", "seat": LEARNER} if offer["accused"] == LEARNER else None
    return {"action": "pass"} if offer["closing"] else None


def _accusations(sight: Sight) -> list[Json]:
    return [event for event in sight.events if event["kind"] == "accusation"]


FIRST_ROUND: Final = Lesson(len(_HANDS), deck, partner, {"bots_answer": True})
