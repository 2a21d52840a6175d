"""Reading a round's log."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from game.bluff.cards import rank_of
from game.bluff.state import BluffState
from game.contract import STAND_IN, Challenge, Json, Moment

BIG_PILE: Final = 10
HUGE_PILE: Final = 20


def challenges(events: Sequence[Json]) -> list[Challenge]:
    """A call that a bot made for an absent person is not that person's to be judged by."""
    return [
        Challenge(event["caller"], event["claimant"], right=event["lied"], pile=event["pile"])
        for event in events
        if event["kind"] == "showdown" and not event.get(STAND_IN)
    ]


def open_claim(state: BluffState, events: Sequence[Json]) -> int | None:
    if state.open_play is None:
        return None
    return int(next(event["n"] for event in reversed(events) if event["kind"] == "play"))


def verdicts(events: Sequence[Json]) -> dict[int, bool]:
    """A call is always of the latest play."""
    shown = [event for event in events if event["kind"] in ("play", "showdown")]
    return {play["n"]: call["lied"] for play, call in pairwise(shown) if call["kind"] == "showdown"}


def showdown_seconds(before: BluffState, events: Sequence[Json]) -> float:
    """By the stakes, which `static/js/games/bluff/showdown.js` judges alike."""
    if events[0]["kind"] != "showdown":
        return 0
    if before.last_cards or len(before.pile) >= HUGE_PILE:
        return 5
    return 4 if len(before.pile) >= BIG_PILE else 3


def uncalled_lies(moves: Sequence[Moment], events: Sequence[Json]) -> list[Json]:
    called = verdicts(events)
    lies = (
        events[move.events_before]
        for move in moves
        if any(rank_of(card) != move.action["rank"] for card in move.action.get("cards", ()))
    )
    return [play for play in lies if play["n"] not in called]


def narrate(event: Json, names: Sequence[str]) -> str:
    match event["kind"]:
        case "play":
            return f"{names[event['seat']]} claims {event['count']} × {event['rank']}."
        case "pass":
            return f"{names[event['seat']]} passes."
        case "leave":
            return f"{names[event['seat']]} leaves."
        case "discard":
            return f"The pile of {event['count']} is discarded."
    caller, claimant = names[event["caller"]], names[event["claimant"]]
    verdict, loser = ("A lie", claimant) if event["lied"] else ("True", caller)
    cards = " ".join(event["cards"])
    return f"{caller} calls {claimant}: {cards}. {verdict}, so {loser} takes {event['pile']}."
