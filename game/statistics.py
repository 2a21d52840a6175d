"""What a game counts besides points, and the awards that an evening's recap gives for it."""

from dataclasses import dataclass
from typing import Final, Literal

LARGEST_PILE: Final = "largest_pile"
"""Decides an award by the evening's largest `Challenge.pile`, in place of a statistic."""

_LEADERBOARDS_OWN: Final = {
    *("place", "member", "name", "colour", "bot", "figure"),
    *("points", "points_a_round", "rounds", "wins", "streak", "best_streak"),
}


@dataclass(frozen=True, slots=True)
class Statistic:
    """A whole number for each player and round. Games that use one key share one total."""

    key: str
    """Its name in the ledger, the API and the CSV file, so it must never change."""

    title: str

    def __post_init__(self) -> None:
        if not self.key.isidentifier() or self.key in _LEADERBOARDS_OWN:
            raise ValueError(
                f"{self.key!r} cannot be a statistic's key. "
                "Use an identifier that the leaderboard's rows do not already have."
            )


@dataclass(frozen=True, slots=True)
class Award:
    """Goes to whoever had the most of something in an evening, if that is more than none."""

    key: str
    title: str
    decided_by: Statistic | Literal["largest_pile"]
    amount: tuple[str, str]
    """The singular and the plural, each with `%(count)s` in it."""
