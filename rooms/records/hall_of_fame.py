"""Each ended season's champion, and the room's records. They count every round."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from django.db.models import Max, Min, Sum

from rooms.models import EntryKind, LedgerEntry, Member, Room
from rooms.records.honours import Honour, best_score, most
from rooms.records.roster import Roster
from rooms.records.scope import Scope
from rooms.records.streaks import ROUND_NUMBERS, Outcomes

_EVERY_ROUND: Final = Scope(with_bots=None)


@dataclass(frozen=True, slots=True)
class Feat:
    """A record that was set in one round or evening. Whoever set it first keeps it."""

    number: int
    honour: Honour


@dataclass(frozen=True, slots=True)
class HallOfFame:
    champions: dict[int, Honour | None]
    """By ended season, the latest first."""

    best_round: Feat | None
    best_evening: Feat | None
    longest_streak: Honour | None
    most_wins: Honour | None
    most_evenings: Honour | None


class _Points(defaultdict[int, Counter[Member]]):
    """Each player's points, by the number of an evening, a season or a round."""

    def __init__(self, roster: Roster, groups: Iterable[tuple[int, int, int, int]]) -> None:
        super().__init__(Counter)
        for number, member_id, points, rounds in groups:
            if rounds:
                self[number][roster[member_id]] += points


def hall_of_fame(room: Room, roster: Roster, unfinished: int | None = None) -> HallOfFame:
    """Nobody has yet won the `unfinished` evening, which is still being played."""
    by_evening, by_season = _points(room.pk, roster)
    winners = {number: best_score(points) for number, points in by_evening.items()}
    won = (honour for number, honour in winners.items() if honour and number != unfinished)
    outcomes = _outcomes(room.pk, roster).items()
    return HallOfFame(
        champions={each: best_score(by_season[each]) for each in range(room.season - 1, 0, -1)},
        best_round=_best_round(room.pk, roster),
        best_evening=_first_best(winners),
        longest_streak=most({member: own.streaks()["best_streak"] for member, own in outcomes}),
        most_wins=most({member: len(own.won) for member, own in outcomes}),
        most_evenings=most(Counter(member for honour in won for member in honour.members)),
    )


def _points(room_id: int, roster: Roster) -> tuple[_Points, _Points]:
    """By evening and by season."""
    # Evenings follow the index, where grouping by season would sort the whole ledger.
    grouped = _EVERY_ROUND.entries(room_id).values_list("member", "evening")
    groups = list(grouped.annotate(Sum("points"), Sum("rounds"), Min("season"), Max("season")))
    split = {evening for _, evening, _, _, first, last in groups if first != last}
    # A season can end in the middle of an evening.
    in_split = LedgerEntry.objects.filter(round__room=room_id, round__evening__in=split)
    by_evening, by_season = [], []
    for member, evening, points, rounds, season, _ in groups:
        by_evening.append((evening, member, points, rounds))
        if evening not in split:
            by_season.append((season, member, points, rounds))
    by_season += in_split.values_list("season", "member").annotate(Sum("points"), Sum("rounds"))
    return _Points(roster, by_evening), _Points(roster, by_season)


def _outcomes(room_id: int, roster: Roster) -> dict[Member, Outcomes]:
    outcomes: defaultdict[Member, Outcomes] = defaultdict(Outcomes)
    grouped = _EVERY_ROUND.entries(room_id).values_list("member")
    for member_id, *numbers in grouped.annotate(**ROUND_NUMBERS):
        outcomes[roster[member_id]].add(*numbers)
    return outcomes


def _best_round(room_id: int, roster: Roster) -> Feat | None:
    """Only the best untouched round and the amended ones can hold it, so only they are summed."""
    entries = _EVERY_ROUND.entries(room_id)
    amended = entries.exclude(kind=EntryKind.RESULT).values("number")
    people = entries.exclude(member__in=[each.pk for each in roster if each.bot])
    best = people.exclude(number__in=amended).order_by("-points", "number").values_list("number")
    numbers = {number for (number,) in [*best[:1], *amended.values_list("number")]}
    candidates = LedgerEntry.objects.filter(round__room=room_id, round__number__in=numbers)
    groups = candidates.values_list("number", "member").annotate(Sum("points"), Sum("rounds"))
    return _first_best({number: most(each) for number, each in _Points(roster, groups).items()})


def _first_best(honours: Mapping[int, Honour | None]) -> Feat | None:
    feats = (Feat(number, each) for number, each in honours.items() if each and each.amount > 0)
    return max(feats, key=lambda feat: (feat.honour.amount, -feat.number), default=None)
