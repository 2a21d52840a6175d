"""People in one room share a sofa, where one device carries the mic and speaker for them all.

A sofa is only a name that their claims have in common. Someone alone has a sofa to themselves.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Final

from voice.places import Claim

AT_ONCE_SECONDS: Final = 5
"""Taps this close together were each made, on a slow link, without seeing the other."""


def carrier_of(sofa: str, claims: Iterable[Claim]) -> Claim | None:
    """Whoever took the job last, if they are still here."""
    willing = (claim for claim in claims if claim.sofa == sofa and claim.carrying_since)
    return max(willing, key=lambda claim: (claim.carrying_since, claim.member), default=None)


def carriers(claims: Iterable[Claim]) -> frozenset[int]:
    """The members whose devices are not silent. A client that names no sofa is always one."""
    everyone = list(claims)
    return frozenset(
        claim.member
        for claim in everyone
        if not claim.sofa or carrier_of(claim.sofa, everyone) == claim
    )


def settled(claims: Iterable[Claim], may_speak: Callable[[int], bool]) -> dict[int, Claim]:
    """By member, what becomes of claims on a sofa whose carrier moved just as someone sat down.

    That sofa follows its carrier. Where carriers went to each other's sofas, the last to arrive
    carries for them all. Every process works this out alike, and changes its own claims.
    """
    everyone = list(claims)
    movers = {claim.gave_up: claim for claim in everyone if _was_just_missed(claim, everyone)}
    changed = {}
    for claim in everyone:
        sofa, circle = _followed(claim.sofa, movers)
        last = max(circle, key=lambda it: (may_speak(it.member), it.moved_at, it), default=None)
        if claim == last:
            changed[claim.member] = claim._replace(carrying_since=claim.moved_at)
        elif (sofa := last.sofa if last else sofa) != claim.sofa:
            changed[claim.member] = claim._replace(sofa=sofa)
    return changed


def _was_just_missed(mover: Claim, everyone: list[Claim]) -> bool:
    if mover.gave_up in ("", mover.sofa) or carrier_of(mover.gave_up, everyone):
        return False
    arrivals = (each.moved_at for each in everyone if each.sofa == mover.gave_up)
    return any(abs(arrival - mover.moved_at) < AT_ONCE_SECONDS for arrival in arrivals)


def _followed(sofa: str, movers: Mapping[str, Claim]) -> tuple[str, list[Claim]]:
    """The sofa that following its carriers leads to, and those of them who go round in a circle."""
    passed: list[str] = []
    while sofa in movers and sofa not in passed:
        passed.append(sofa)
        sofa = movers[sofa].sofa
    return sofa, [movers[each] for each in passed[passed.index(sofa) :]] if sofa in passed else []
