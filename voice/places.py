"""Who has a place in a room's voice.

Every process applies this one rule to the same claims, so they agree with no lock and no owner.
"""

from collections.abc import Container, Iterable
from typing import Any, Final, NamedTuple, Self

from voice.messages import MicState

# Each talker uploads to every other person, so the limit is a phone's uplink.
MOST_CALLERS: Final = 12
KEPT_FOR_PLAYERS: Final = 8


class Claim(NamedTuple):
    """One socket's wish to be in voice."""

    since: float
    member: int
    tab: str
    mic: MicState
    fallback: bool = False
    """Whether it can send and take audio through the server."""

    sound_of: tuple[int, ...] = ()
    ring_of: tuple[int, ...] = ()
    sofa: str = ""
    carrying_since: float = 0
    """When it took on the sofa's mic and speaker, or 0."""

    screen: bool = False
    speaker: bool = True
    moved_at: float = 0
    """When it last changed sofas."""

    gave_up: str = ""
    """The sofa that it carried until then, if it became silent."""

    @classmethod
    def read(cls, fields: Iterable[Any]) -> Self:
        """From the channel layer, which turns tuples into lists."""
        claim = cls(*fields)
        return claim._replace(sound_of=tuple(claim.sound_of), ring_of=tuple(claim.ring_of))


def allot(claims: Iterable[Claim], players: Container[int]) -> dict[int, Claim]:
    """Each member's latest claim: the first eight players, then anyone in order of arrival."""
    latest = {claim.member: claim for claim in sorted(claims)}
    queue = sorted(latest.values())
    assured = [claim for claim in queue if claim.member in players][:KEPT_FOR_PLAYERS]
    others = [claim for claim in queue if claim not in assured]
    return {claim.member: claim for claim in sorted((assured + others)[:MOST_CALLERS])}
