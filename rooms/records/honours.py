"""Who had the most of something. A bot never wins an award, an evening or a season."""

from collections.abc import Mapping
from dataclasses import dataclass

from rooms.models import Member


@dataclass(frozen=True, slots=True)
class Honour:
    members: list[Member]
    """More than one, if they tied."""

    amount: int


def best_score(points: Mapping[Member, int]) -> Honour | None:
    """The best score wins even if it is not above zero, unless no person scored at all."""
    scored = any(amount for member, amount in points.items() if not member.bot)
    return _leaders(points) if scored else None


def most(amounts: Mapping[Member, int]) -> Honour | None:
    """Nobody has the most of something that no person has."""
    leaders = _leaders(amounts)
    return leaders if leaders.amount > 0 else None


def _leaders(amounts: Mapping[Member, int]) -> Honour:
    people = [(member, amount) for member, amount in amounts.items() if not member.bot]
    highest = max((amount for _, amount in people), default=0)
    return Honour([member for member, amount in people if amount == highest], highest)
