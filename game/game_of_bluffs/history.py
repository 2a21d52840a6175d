"""Reading a round's log."""

from collections.abc import Sequence
from typing import Final

from game.contract import STAND_IN, Challenge, Json, Moment
from game.game_of_bluffs import legal
from game.game_of_bluffs.state import GameOfBluffsState

_SENTENCES: Final = {
    "age": "{seat} confirms being of legal drinking age.",
    "race": "The race for first hostess starts.",
    "done": "{seat} is done.",
    "deal": "The cards are dealt, and {seat} is the first hostess.",
    "play": "{seat} plays {card}.",
    "advantage": "{seat} uses it as the wild card: {advantage}.",
    "life": "The life suit is {suit}.",
    "title": "The title passes from {giver} to {seat}.",
    "trick": "{seat} takes the trick with {card}, for {points} card points.",
    "named": "{giver} names {seat} as the next hostess, with a positive.",
    "choice": "{seat} chooses {option} ({about}).",
    "spoke": "{seat} has spoken ({about}).",
    "draw": "{seat} draws a card from {giver}.",
    "negatives": "{seat} still holds {count} negative(s): as many positives for everyone else.",
    "question": "{seat} asks the question.",
    "declaration": "{seat} will answer with: {option}.",
    "vote": "{seat} votes on the answer: {option}.",
    "verdict": "The vote is {yes} convinced to {no} not. The joke falls to {seat}.",
    "swap_vote": "{seat} votes on the swap: {option}.",
    "leave": "{seat} sits down.",
}
_WAYS: Final = {"first_out": "first out", "fewest_positives": "fewest positives"}
_TIE_BREAKS: Final = {
    "positives": "positives",
    "card_points": "card points",
    "place": "distance from the hostess",
}
_SEATS: Final = ("seat", "giver", "asker", "accused")


def challenges(events: Sequence[Json]) -> list[Challenge]:
    return [
        Challenge(event["seat"], event["accused"], right=event["bluff"])
        for event in events
        if event["kind"] == "accusation" and not event.get(STAND_IN)
    ]


def showdown_seconds(before: GameOfBluffsState, events: Sequence[Json]) -> float:
    """Longer for a last card, as in `static/js/games/game-of-bluffs/showdown.js`."""
    if not events or events[0]["kind"] != "accusation":
        return 0
    return 3 if before.seats[events[0]["accused"]].hand else 5


def uncalled_lies(moves: Sequence[Moment], events: Sequence[Json]) -> list[Json]:
    accused = {event["card"] for event in events if event["kind"] == "accusation"}
    told = (event for event in events if event["kind"] == "play")
    made = (move for move in moves if move.action["action"] == "play")
    return [
        play
        for play, move in zip(told, made, strict=True)
        if play["accusable"] and play["card"] not in accused
        if legal.following(move.state, move.seat)
    ]


def narrate(event: Json, names: Sequence[str]) -> str:
    named = event | {key: names[event[key]] for key in _SEATS if key in event}
    if event["kind"] == "drinks":
        return _serving(event, names)
    return _sentence(event).format_map(named)


def _serving(event: Json, names: Sequence[str]) -> str:
    """Logs that were frozen before rules version 2 have no `water` and no `twin`."""
    served = (
        f"{names[seat]} {count}" + (" (water)" if seat in event.get("water", ()) else "")
        for seat, count in enumerate(event["counts"])
        if count
    )
    twin = f" {event['twin']}" if "twin" in event else ""
    return f"Drinks of {event['drink']}{twin}: {', '.join(served)}."


def _loss(event: Json) -> str:
    reasons = " and ".join(
        _WAYS[each["rule"]]
        + (f", on a tie-break of {_TIE_BREAKS[each['decided_by']]}" if each["tied"] else "")
        for each in event.get("reasons", ())
    )
    lost = f"{{seat}} loses ({reasons})" if reasons else "{seat} loses"
    if event.get("bot"):
        return f"{lost}, and a bot is asked no question."
    return f"{lost}, and {{asker}} is to ask the question."


def _sentence(event: Json) -> str:
    change = "the {set} set" if "set" in event else "{drink} for {was}"
    match event:
        case {"kind": "accusation", "bluff": bluff}:
            return "{seat} accuses {accused} over {card}: " + ("a bluff." if bluff else "no bluff.")
        case {"kind": "loser"}:
            return _loss(event)
        case {"kind": "verdict", "unvoted": True}:
            return "Nobody votes, so the answer stands. The joke falls to {seat}."
        case {"kind": "deal", "carried": True}:
            return "The cards are dealt, and {seat} leads as hostess from the last deal."
        case {"kind": "leave", "skips": _}:
            return "{seat} sits down, so the {skips} is skipped."
        case {"kind": "water", "on": on}:
            return "{seat} is on water." if on else "{seat} is off water."
        case {"kind": "proposal"}:
            return f"{{seat}} proposes {change}."
        case {"kind": "swap", "passed": passed}:
            return f"The table {'agrees to' if passed else 'turns down'} {change}."
    return _SENTENCES[event["kind"]]
