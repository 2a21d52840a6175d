"""Reading a public log."""

from collections.abc import Sequence

from game.contract import STAND_IN, Challenge, Json


def challenges(events: Sequence[Json]) -> list[Challenge]:
    """A call that a bot made for an absent person is not that person's to be judged by."""
    return [
        Challenge(event["caller"], event["claimant"], right=event["lied"], pile=event["pile"])
        for event in events
        if event["kind"] == "showdown" and not event.get(STAND_IN)
    ]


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
