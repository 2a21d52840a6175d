"""People in one room share a sofa, where one device carries the mic and speaker for them all.

A sofa is only a name that their claims have in common. Someone alone has a sofa to themselves.
"""

from collections.abc import Iterable

from voice.places import Claim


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
