from collections.abc import Iterable, Iterator
from typing import Final

from voice.places import Claim

MOST_BEATS_MISSED: Final = 3


class RemoteClaims:
    """The claims that other processes hold in a room, by their channels."""

    def __init__(self) -> None:
        self._claims: dict[str, list[Claim]] = {}
        self._beats_missed: dict[str, int] = {}

    def __iter__(self) -> Iterator[Claim]:
        return (claim for claims in self._claims.values() for claim in claims)

    def record(self, channel: str, claims: Iterable[Claim]) -> None:
        self._claims[channel] = list(claims)
        self._beats_missed[channel] = 0

    def channel_of(self, claim: Claim) -> str | None:
        return next((channel for channel, held in self._claims.items() if claim in held), None)

    def age(self) -> None:
        """Forget a process that has fallen silent: a crash says no goodbye."""
        for channel in list(self._claims):
            self._beats_missed[channel] += 1
            if self._beats_missed[channel] > MOST_BEATS_MISSED or not self._claims[channel]:
                del self._claims[channel], self._beats_missed[channel]
