"""The room's records. They count every round."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet, Sum

from rooms.models import EntryKind, LedgerEntry, Member, Room
from rooms.records.honours import Honour, leaders, most
from rooms.records.roster import Roster
from rooms.records.scope import Scope
from rooms.records.streaks import ROUND_NUMBERS, Outcomes


@dataclass(frozen=True, slots=True)
class Feat:
    """A record that was set in one round or evening. Whoever set it first keeps it."""

    number: int
    honour: Honour


@dataclass(frozen=True, slots=True)
class HallOfFame:
    best_round: Feat | None
    best_evening: Feat | None
    longest_streak: Honour | None
    most_wins: Honour | None
    most_evenings: Honour | None


class _Contests:
    """Who won each of some rounds or evenings. Ids are quicker to add up than members."""

    def __init__(self, roster: Roster, scores: Iterable[tuple[int, int, int]]) -> None:
        """Each score is a contest's number, a member's id and some points."""
        self._roster = roster
        people = {alias: each.pk for alias, each in roster.by_id().items() if not each.bot}
        points: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for number, member_id, gain in scores:
            if person := people.get(member_id):
                points[number][person] = points[number].get(person, 0) + gain
        self.won = {number: leaders(each) for number, each in points.items() if any(each.values())}

    def winner(self, number: int) -> Honour | None:
        if number not in self.won:
            return None
        winners, points = self.won[number]
        return Honour([self._roster[each] for each in winners], points)

    def record(self) -> Feat | None:
        number = max(self.won, key=lambda each: (self.won[each][1], -each), default=0)
        honour = self.winner(number)
        return Feat(number, honour) if honour and honour.amount > 0 else None


def hall_of_fame(room: Room, roster: Roster, unfinished: int | None = None) -> HallOfFame:
    """Nobody has yet won the `unfinished` evening, which is still being played."""
    evenings = _Contests(roster, _by_evening(room.pk))
    won = Counter(
        member_id
        for number, (winners, _) in evenings.won.items()
        if number != unfinished
        for member_id in winners
    )
    outcomes = _outcomes(room.pk, roster).items()
    return HallOfFame(
        best_round=_Contests(roster, _best_rounds(room.pk, roster)).record(),
        best_evening=evenings.record(),
        longest_streak=most({member: own.streaks()["best_streak"] for member, own in outcomes}),
        most_wins=most({member: len(own.won) for member, own in outcomes}),
        most_evenings=most({roster[member_id]: count for member_id, count in won.items()}),
    )


def _by_evening(room_id: int) -> Iterable[tuple[int, int, int]]:
    """This follows the index, where grouping by round would sort the whole ledger."""
    grouped = Scope().entries(room_id).values_list("member", "evening")
    summed = grouped.alias(played=Sum("rounds")).filter(played__gt=0).annotate(Sum("points"))
    return ((evening, member_id, points) for member_id, evening, points in summed)


def _best_rounds(room_id: int, roster: Roster) -> Iterable[tuple[int, int, int]]:
    """The rounds of each evening that was amended, and of the other with the highest entry."""
    amendments = Scope().entries(room_id).exclude(kind=EntryKind.RESULT)
    amended = set(amendments.values_list("evening", flat=True))
    bots = [each.pk for each in roster if each.bot]
    others = Scope().entries(room_id).exclude(evening__in=amended).exclude(member__in=bots)
    best = others.order_by("-points", "evening").values_list("evening", flat=True).first() or 0
    entries = _counted_in(room_id, {best, *amended})
    return entries.values_list("number", "member").annotate(Sum("points"))


def _counted_in(room_id: int, evenings: set[int]) -> QuerySet[LedgerEntry]:
    return LedgerEntry.objects.filter(
        round__room=room_id, round__evening__in=evenings, round__voided=False
    )


def _outcomes(room_id: int, roster: Roster) -> dict[Member, Outcomes]:
    outcomes: defaultdict[Member, Outcomes] = defaultdict(Outcomes)
    grouped = Scope().entries(room_id).values_list("member")
    for member_id, *numbers in grouped.annotate(**ROUND_NUMBERS):
        outcomes[roster[member_id]].add(*numbers)
    return outcomes
