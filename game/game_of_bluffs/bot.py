"""A sensible player who counts cards, and neither drinks nor confesses."""

from random import Random
from typing import Final

from game.contract import Json, Sight
from game.game_of_bluffs import suspicion
from game.game_of_bluffs.cards import RANKINGS, WILD, points_of, suit_of
from game.game_of_bluffs.suspicion import holds_none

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
_LIKELY: Final = 0.4
_WORTH_A_BLUFF: Final = 0.1


def sensible(sight: Sight, rng: Random) -> Json | None:
    kind = sight.offer["kind"]
    choices: list[Json] = sight.offer["choices"]
    if kind == "card":
        return _card(sight, rng)
    if kind == "snitch":
        return _snitch(sight)
    if kind == "name":
        return {"action": "name", "seat": sight.seat}
    if kind == "reconsider" and sight.view["night"] and _in_its_own_seat(sight):
        # Otherwise its negatives would pile up all night, and it would lose every deal.
        return {"action": "choose", "option": "drink"}
    if kind == "ask":
        return rng.choice([choice for choice in choices if "suggestion" in choice])
    return next((each for each in choices if _SOBER.get(kind) in each.values()), choices[0])


def _in_its_own_seat(sight: Sight) -> bool:
    """Minding a person's seat, it stakes none of her drinks and negatives."""
    return bool(sight.view["seats"][sight.seat]["bot"])


def _strength(sight: Sight, card: str) -> tuple[int, int]:
    rank = RANKINGS[sight.options.get("trick", "suit_first")]
    return rank(card, tuple(sight.view["trick"]["order"]))


def _card(sight: Sight, rng: Random) -> Json:
    view, offer = sight.view, sight.offer
    plays: list[Json] = [each for each in offer["choices"] if each["action"] == "play"]
    plain = [each["card"] for each in plays if "advantage" not in each]
    shield = next((each for each in plays if each.get("advantage") == "no_negatives"), None)
    if shield and (view["seats"][sight.seat]["negatives"] or view["night"] or not plain):
        return shield
    if plain == [WILD]:
        return plays[0]
    risky = {card for card, it in offer["consequences"].items() if it in ("bluff", "penalty")}
    safe = [card for card in plain if card not in risky] or plain
    if not view["trick"]["plays"]:
        return {"action": "play", "card": _lead(sight, plain)}
    unseen = suspicion.unseen(sight)
    chances = {card: _chance_to_hold_up(sight, card, unseen) for card in offer["ahead"]}
    cards = [card for card in safe if chances.get(card, 0) > _LIKELY]
    nerve = suspicion.nerve(view["trick"], len(view["hand"]) - 1) * _in_its_own_seat(sight)
    if not cards and rng.random() < nerve:
        cards = [card for card in plain if card in risky and chances.get(card, 0) > _WORTH_A_BLUFF]
    return {"action": "play", "card": min(cards or safe, key=lambda card: _strength(sight, card))}


def _lead(sight: Sight, cards: list[str]) -> str:
    suits = [suit_of(card) for card in cards]
    if sight.view["life"] is None:
        return max(cards, key=lambda card: (suits.count(suit_of(card)), points_of(card)))
    # Giving up the title hands somebody else a positive.
    free = [card for card in cards if sight.offer["consequences"].get(card) != "gives_up"]
    return max(free or cards, key=points_of)


def _chance_to_hold_up(sight: Sight, card: str, unseen: list[str]) -> float:
    """That nobody still to play both can beat the card and is free to."""
    view, trick = sight.view, sight.view["trick"]
    to_beat = _strength(sight, card)
    better = [it for it in unseen if it != WILD and _strength(sight, it) > to_beat]
    following = sum(suit_of(it) == trick["led"] for it in unseen)
    better_following = sum(suit_of(it) == trick["led"] for it in better)
    played = {sight.seat, *(play["seat"] for play in trick["plays"])}
    chance = 1.0
    for index, seat in enumerate(view["seats"]):
        if index not in played:
            void = holds_none(following, seat["cards"], len(unseen))
            trumps = 1 - holds_none(len(better) - better_following, seat["cards"], len(unseen))
            chance *= holds_none(better_following, seat["cards"], len(unseen)) * (1 - void * trumps)
    return chance


def _snitch(sight: Sight) -> Json | None:
    offer = sight.offer
    suspects = offer["suspects"] if _in_its_own_seat(sight) else ()
    doubted = [seat for seat in suspects if suspicion.of(sight, seat) > _SURE_ENOUGH]
    if offer["accused"] in doubted:
        return {"action": "accuse", "seat": offer["accused"]}
    return {"action": "pass"} if offer["closing"] and not doubted else None
