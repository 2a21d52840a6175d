"""Whether the ledger, and the totals that players see, agree with the rounds' frozen results."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from django.db.models import Exists, OuterRef

from game.challenges import counted
from game.contract import Challenge
from rooms.models import EntryKind, Room, Round, Status
from rooms.records.leaderboard import SUMMED, leaderboard, other_statistics
from rooms.records.roster import Roster
from rooms.records.scope import Scope

_COPIED: Final = ("room_id", "number", "game", "season", "evening", "with_bots")
_BOARDS: Final = {
    False: "the leaderboard among people",
    True: "the leaderboard with bots",
    None: "the leaderboard",
}

Counts = defaultdict[int, Counter[str]]
"""By member."""


def mismatches(room: Room) -> Iterator[str]:
    roster = Roster(room.pk)
    boards: dict[bool | None, Counts] = {each: defaultdict(Counter) for each in _BOARDS}
    rounds = room.rounds.defer("deck").prefetch_related("seats", "ledger", "calls")
    evening = room.evenings.filter(number=OuterRef("evening"))
    for row in rounds.annotate(has_evening=Exists(evening)).order_by("number").iterator(200):
        if row.status == Status.FINISHED and not row.has_evening:
            yield f"round {row.number}: its evening is missing"
        results = _results(row)
        for problem in _check_round(row, results):
            yield f"round {row.number}: {problem}"
        if not row.voided:
            corrections = _sums(row, EntryKind.CORRECTION)
            for member, counts in results.items():
                for board in (boards[row.with_bots], boards[None]):
                    board[roster[member].pk].update(counts)
                    board[roster[member].pk].update(corrections[member])
    if room.ledger.exclude(member__room=room).exists():
        yield "the ledger has rows for members of another room"
        return
    # The statistics of a game that is no longer registered stay in the ledger, but are not shown.
    names = [*SUMMED, *other_statistics()]
    for with_bots, earned in boards.items():
        shown = _shown(room, roster, with_bots, names)
        yield from _differences(shown, earned, _BOARDS[with_bots], "the rounds", names)


def _results(row: Round) -> Counts:
    """What the round should have put in the ledger."""
    results: Counts = defaultdict(Counter)
    if row.status == Status.FINISHED and row.record:
        for seat, score in zip(row.seats.all(), row.record["scores"], strict=False):
            if score.get("played", True):
                points = sum(score["parts"].values())
                results[seat.member_id].update(points=points, rounds=1, wins=int(score["won"]))
        for seat, own in zip(row.seats.all(), row.record.get("statistics", ()), strict=False):
            if own:
                results[seat.member_id].update(own)
        for call in row.calls.all():
            for member, statistic in counted(
                Challenge(call.caller_id, call.accused_id, call.right)
            ):
                results[member][statistic] += 1
    return results


def _check_round(row: Round, results: Counts) -> Iterator[str]:
    if row.status == Status.FINISHED and not results:
        yield "it is finished, but has no result"
    yield from _differences(_sums(row, EntryKind.RESULT), results, "the ledger", "the result")
    if row.voided:
        yield from _differences(_sums(row), defaultdict(Counter), "the ledger", "a voided round")
    else:
        reversed_twice = _sums(row, EntryKind.VOID, EntryKind.RESTORE)
        yield from _differences(
            reversed_twice, defaultdict(Counter), "the voids", "a round that counts"
        )
    for entry in row.ledger.all():
        if entry.member_id not in results:
            yield f"ledger row {entry.pk}, a {entry.kind}, does not belong to it"
        for name in _COPIED:
            if getattr(entry, name) != getattr(row, name):
                yield f"ledger row {entry.pk} has the wrong {name}"


def _shown(room: Room, roster: Roster, with_bots: bool | None, names: Sequence[str]) -> Counts:
    shown: Counts = defaultdict(Counter)
    for line in leaderboard(room.pk, roster, Scope(with_bots=with_bots)):
        shown[line["member"]].update({name: line[name] for name in names})
    return shown


def _sums(row: Round, *kinds: str) -> Counts:
    sums: Counts = defaultdict(Counter)
    for entry in row.ledger.all():
        if entry.kind in kinds or not kinds:
            sums[entry.member_id].update(entry.counts)
    return sums


def _differences(
    found: Counts, expected: Counts, where: str, by: str, names: Sequence[str] = ()
) -> Iterator[str]:
    for member in sorted(found.keys() | expected.keys()):
        has, should = (each.get(member, Counter()) for each in (found, expected))
        for name in names or dict.fromkeys([*has, *should]):
            if has[name] != should[name]:
                yield f"member {member}, {name}: {has[name]} in {where}, but {should[name]} by {by}"
