from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Self

from django.db.models import QuerySet

from game.refusal import Refusal
from game.registry import GAMES
from rooms.models import LedgerEntry, Room
from rooms.text.choices import one_of

PERIODS: Final = ["all", "season", "tonight"]
_BOTS: Final = {"all": None, "0": False, "1": True, "false": False, "true": True}


@dataclass(frozen=True, slots=True)
class Scope:
    """Which rounds to count. By default, all of them."""

    evening: int | None = None
    season: int | None = None
    game: str | None = None
    with_bots: bool | None = None
    """None counts rounds of both kinds."""

    @classmethod
    def from_query(cls, room: Room, query: Mapping[str, str]) -> Self:
        period = one_of("bad_filter", query.get("period") or "all", PERIODS)
        evening, season = _number(query, "evening"), _number(query, "season")
        if period == "tonight" and evening is None:
            evening = room.evenings.values_list("number", flat=True).last() or 1
        if period == "season" and season is None:
            season = room.season
        game = one_of("bad_filter", query["game"], list(GAMES)) if query.get("game") else None
        return cls(evening, season, game, bots_chosen(query))

    def filters(self, prefix: str = "") -> dict[str, object]:
        """For the ledger or for rounds, which have the same fields."""
        chosen = {name: getattr(self, name) for name in self.__slots__}
        return {prefix + name: value for name, value in chosen.items() if value is not None}

    def entries(self, room_id: int) -> QuerySet[LedgerEntry]:
        return LedgerEntry.objects.filter(room=room_id, **self.filters())


def bots_chosen(query: Mapping[str, str]) -> bool | None:
    """The query's `bots`, as a scope's `with_bots`."""
    return _BOTS[one_of("bad_filter", query.get("bots") or "all", list(_BOTS))]


def _number(query: Mapping[str, str], name: str) -> int | None:
    typed = query.get(name, "").strip()
    if typed and not (typed.isdecimal() and len(typed) < 10):
        raise Refusal("bad_filter", "That request could not be understood.")
    return int(typed) if typed else None
