"""How likely an off-suit card is a bluff, from the public log and the bot's own hand."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import comb
from typing import Final

from game.contract import Json, Sight
from game.game_of_bluffs.cards import DECK, RANKINGS, suit_of

_SMALL_HAND: Final = 9

_HABIT_OF_PEOPLE: Final = {True: 0.8, False: 0.4}
"""How often someone who could follow suit does not, by whether her card took the lead."""

_WEIGHT_OF_HABIT: Final = 2
"""A guess at a person's habit counts for as much as this many of her cards seen through."""


@dataclass
class Known:
    """What the log has shown of one hand."""

    lacks: set[str] = field(default_factory=set)
    holds: set[str] = field(default_factory=set)
    denied: set[str] = field(default_factory=set)
    """Suits that she did not follow, without being accused."""

    bluffs: Counter[bool] = field(default_factory=Counter)


def of(sight: Sight, suspect: int) -> float:
    view = sight.view
    known = _read(sight.events)
    holds = _chance_she_holds(sight, suspect, known)
    took_the_lead = _took_the_lead(sight, suspect)
    if view["seats"][suspect]["bot"]:
        habit = nerve(view["trick"], view["seats"][suspect]["cards"]) * took_the_lead
    else:
        record = known[suspect].bluffs
        guess = _HABIT_OF_PEOPLE[took_the_lead] * _WEIGHT_OF_HABIT
        habit = (record[True] + guess) / (record.total() + _WEIGHT_OF_HABIT)
    return 1.0 if holds == 1 else holds * habit / (holds * habit + 1 - holds)


def nerve(trick: Json, cards_left: int) -> float:
    """How often a bot bluffs to take the lead. Nobody believes that a big hand lacks a suit."""
    if trick["number"] == 1:
        return 0
    return 0.95 if cards_left <= _SMALL_HAND else 0.4


def unseen(sight: Sight) -> list[str]:
    seen = {*sight.view["hand"], *(it["card"] for it in sight.events if it["kind"] == "play")}
    return [card for card in DECK if card not in seen]


def holds_none(wanted: int, held: int, among: int) -> float:
    return comb(among - wanted, held) / comb(among, held)


def _chance_she_holds(sight: Sight, suspect: int, known: dict[int, Known]) -> float:
    led, seats = sight.view["trick"]["led"], sight.view["seats"]
    if led in known[suspect].holds | known[suspect].lacks:
        return float(led in known[suspect].holds)
    cards = unseen(sight)
    wanted = sum(suit_of(card) == led for card in cards)
    ruled_out = sum(
        seats[seat]["cards"]
        for seat, hand in known.items()
        if led in hand.lacks and seat != sight.seat
    )
    return 1 - holds_none(wanted, seats[suspect]["cards"], len(cards) - ruled_out)


def _took_the_lead(sight: Sight, suspect: int) -> bool:
    trick = sight.view["trick"]
    rank = RANKINGS[sight.options.get("trick", "suit_first")]
    plays = [play for play in trick["plays"] if not play["wild"]]
    *before, hers = (
        rank(play["card"], tuple(trick["order"]))
        for play in plays[: [play["seat"] for play in plays].index(suspect) + 1]
    )
    return hers > max(before)


def _read(events: Sequence[Json]) -> dict[int, Known]:
    known: dict[int, Known] = defaultdict(Known)
    lead: Json | None = None
    for event in events:
        match event["kind"]:
            case "play":
                lead = lead or event
                _note_card(known[event["seat"]], event, lead)
            case "trick":
                lead = None
            case "accusation" if lead:
                hand, led = known[event["accused"]], suit_of(lead["card"])
                hand.bluffs[event["bluff"]] += 1
                hand.denied.discard(led)
                (hand.holds if event["bluff"] else hand.lacks).add(led)
            case "draw":
                known[event["seat"]].lacks.clear()
                known[event["seat"]].denied.clear()
                known[event["giver"]].holds.clear()
    return known


def _note_card(hand: Known, play: Json, lead: Json) -> None:
    suit, led = suit_of(play["card"]), suit_of(lead["card"])
    hand.holds.discard(suit)
    if suit in hand.denied:
        # She had it all along.
        hand.denied.remove(suit)
        hand.bluffs[True] += 1
    if play["accusable"]:
        hand.denied.add(led)
    elif suit != led and not (play["wild"] or lead["wild"]):
        hand.lacks.add(led)
