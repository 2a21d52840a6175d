"""Reading a public log."""

from collections.abc import Sequence
from typing import Final

from game.contract import STAND_IN, Challenge, Json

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
    "choice": "{seat} chooses {option} ({about}).",
    "spoke": "{seat} has spoken ({about}).",
    "draw": "{seat} draws a card from {giver}.",
    "negatives": "{seat} still holds {count} negative(s): as many positives for everyone else.",
    "loser": "{seat} loses, and {asker} is to ask the question.",
    "question": "{seat} asks the question.",
    "declaration": "{seat} will answer with: {option}.",
    "vote": "{seat} votes on the answer: {option}.",
    "verdict": "The vote is {yes} convinced to {no} not. The joke falls to {seat}.",
    "swap_vote": "{seat} votes on the swap: {option}.",
    "leave": "{seat} sits down.",
}
_SEATS: Final = ("seat", "giver", "asker", "accused")


def challenges(events: Sequence[Json]) -> list[Challenge]:
    return [
        Challenge(event["seat"], event["accused"], right=event["bluff"])
        for event in events
        if event["kind"] == "accusation" and not event.get(STAND_IN)
    ]


def narrate(event: Json, names: Sequence[str]) -> str:
    named = event | {key: names[event[key]] for key in _SEATS if key in event}
    if event["kind"] == "drinks":
        served = (f"{name} {n}" for name, n in zip(names, event["counts"], strict=True) if n)
        return f"Drinks of {event['drink']}: {', '.join(served)}."
    return _sentence(event).format_map(named)


def _sentence(event: Json) -> str:
    change = "the {set} set" if "set" in event else "{drink} for {was}"
    match event:
        case {"kind": "accusation", "bluff": bluff}:
            return "{seat} accuses {accused} over {card}: " + ("a bluff." if bluff else "no bluff.")
        case {"kind": "water", "on": on}:
            return "{seat} is on water." if on else "{seat} is off water."
        case {"kind": "proposal"}:
            return f"{{seat}} proposes {change}."
        case {"kind": "swap", "passed": passed}:
            return f"The table {'agrees to' if passed else 'turns down'} {change}."
    return _SENTENCES[event["kind"]]
