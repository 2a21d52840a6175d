"""Who had the most of something. A bot never wins an award, an evening or a season."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from rooms.models import Member

Who = TypeVar("Who")


@dataclass(frozen=True, slots=True)
class Honour:
    members: list[Member]
    """More than one, if they tied."""

    amount: int


def best_score(points: Mapping[Member, int]) -> Honour | None:
    """The best score wins even if it is not above zero, unless no person scored at all."""
    people = _people(points)
    return Honour(*leaders(people)) if any(people.values()) else None


def most(amounts: Mapping[Member, int]) -> Honour | None:
    """Nobody has the most of something that no person has."""
    people = _people(amounts)
    return Honour(*leaders(people)) if any(each > 0 for each in people.values()) else None


def leaders(amounts: Mapping[Who, int]) -> tuple[list[Who], int]:
    highest = max(amounts.values())
    return [who for who, amount in amounts.items() if amount == highest], highest


def _people(amounts: Mapping[Member, int]) -> dict[Member, int]:
    return {member: amount for member, amount in amounts.items() if not member.bot}
