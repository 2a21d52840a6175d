"""A sensible player who counts cards, and neither drinks nor confesses."""

from math import comb
from random import Random
from typing import Final

from game.contract import Json, Sight
from game.game_of_bluffs.cards import DECK, WILD, points_of, strength, suit_of, suit_order

_SOBER: Final = {
    "age": "water",
    "race": "pass",
    "caught": "draw",
    "wrong": "draw",
    "reward": "keep",
    "negative": "keep",
    "reconsider": "keep",
    "declare": "lie",
    "vote": "abstain",
    "swap_vote": "yes",
}
_SURE_ENOUGH: Final = 0.6
_NERVE: Final = 0.3


def sensible(sight: Sight, rng: Random) -> Json | None:
    kind = sight.offer["kind"]
    choices: list[Json] = sight.offer["choices"]
    if kind == "card":
        return _card(sight, rng)
    if kind == "snitch":
        return _snitch(sight)
    if kind == "name":
        return {"action": "name", "seat": sight.seat}
    if kind == "ask":
        return rng.choice([choice for choice in choices if "suggestion" in choice])
    return next((each for each in choices if _SOBER.get(kind) in each.values()), choices[0])


def _card(sight: Sight, rng: Random) -> Json:
    view, offer = sight.view, sight.offer
    plays: list[Json] = [each for each in offer["choices"] if each["action"] == "play"]
    plain = [each["card"] for each in plays if "advantage" not in each]
    shield = next((each for each in plays if each.get("advantage") == "no_negatives"), None)
    if shield and (view["seats"][sight.seat]["negatives"] or not plain):
        return shield
    if plain == [WILD]:
        return plays[0]
    risky = {card for card, it in offer["consequences"].items() if it in ("bluff", "penalty")}
    safe = [card for card in plain if card not in risky] or plain
    if not view["trick"]["plays"]:
        return {"action": "play", "card": _lead(sight, plain)}
    tempted = view["trick"]["number"] > 1 and rng.random() < _NERVE
    ahead = [card for card in (plain if tempted else safe) if card in offer["ahead"]]
    order = tuple(view["trick"]["order"])
    unseen = _unseen(sight)
    likely = [card for card in ahead if _chance_to_hold_up(sight, card, unseen) > 0.4]
    weakest = min(likely or safe, key=lambda card: strength(card, order))
    return {"action": "play", "card": weakest}


def _lead(sight: Sight, cards: list[str]) -> str:
    suits = [suit_of(card) for card in cards]
    if (life := sight.view["life"]) is None:
        return max(cards, key=lambda card: (suits.count(suit_of(card)), points_of(card)))
    # Leading the life suit hands somebody else a positive.
    return max(cards, key=lambda card: (suit_of(card) != life, points_of(card)))


def _chance_to_hold_up(sight: Sight, card: str, unseen: list[str]) -> float:
    """That nobody still to play both can beat the card and is free to."""
    view, trick = sight.view, sight.view["trick"]
    order = suit_order(view["life"], trick["led"])
    better = [it for it in unseen if it != WILD and strength(it, order) > strength(card, order)]
    following = sum(suit_of(it) == trick["led"] for it in unseen)
    better_following = sum(suit_of(it) == trick["led"] for it in better)
    played = {sight.seat, *(play["seat"] for play in trick["plays"])}
    chance = 1.0
    for index, seat in enumerate(view["seats"]):
        if index not in played:
            void = _holds_none(following, seat["cards"], len(unseen))
            trumps = 1 - _holds_none(len(better) - better_following, seat["cards"], len(unseen))
            chance *= _holds_none(better_following, seat["cards"], len(unseen)) * (
                1 - void * trumps
            )
    return chance


def _snitch(sight: Sight) -> Json | None:
    offer = sight.offer
    # It does not stake an absent person's drinks and negatives on a hunch.
    own_seat = sight.view["seats"][sight.seat]["bot"]
    doubted = [it for it in offer["suspects"] if own_seat and _suspicion(sight, it) > _SURE_ENOUGH]
    if offer["accused"] in doubted:
        return {"action": "accuse", "seat": offer["accused"]}
    return {"action": "pass"} if offer["closing"] and not doubted else None


def _suspicion(sight: Sight, suspect: int) -> float:
    """How likely an off-suit card is a bluff, from the cards unseen and her record this round."""
    led = sight.view["trick"]["led"]
    unseen = _unseen(sight)
    wanted = sum(suit_of(card) == led for card in unseen)
    void = _holds_none(wanted, sight.view["seats"][suspect]["cards"], len(unseen))
    record = [
        event["bluff"]
        for event in sight.events
        if event["kind"] == "accusation" and event["accused"] == suspect
    ]
    habit = (sum(record) + 0.6) / (len(record) + 2)
    return (1 - void) * habit / ((1 - void) * habit + void)


def _unseen(sight: Sight) -> list[str]:
    seen = {*sight.view["hand"], *(it["card"] for it in sight.events if it["kind"] == "play")}
    return [card for card in DECK if card not in seen]


def _holds_none(wanted: int, held: int, unseen: int) -> float:
    return comb(unseen - wanted, held) / comb(unseen, held)
