"""A room with a very long history, for benchmarks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import cycle
from random import Random
from typing import Any, Final

from django.db import DEFAULT_DB_ALIAS, connections, models, transaction

from game.registry import GAMES
from rooms import clock
from rooms.models import Call, EndedBy, Evening, LedgerEntry, Replay, Room, Round, Seat
from rooms.operating import rows, simulation
from rooms.transactions import changing

ROUNDS_AN_EVENING: Final = 10
EVENINGS_A_SEASON: Final = 25

_A_ROUND: Final = timedelta(minutes=20)


@dataclass(frozen=True, slots=True)
class _Slot:
    """Where a round falls in the room's history."""

    number: int
    evening: int
    season: int
    at: datetime


def fill_room(rounds: int, *, played: int = 8, seed: int = 0) -> Room:
    """Make a room of six people with so many finished rounds, ten to an evening.

    The first `played` are really played. The rest are copies of those, whole but for their
    stored moves, which nothing except the audit view reads once a round has ended.
    """
    rng = Random(seed)
    slots = list(_slots(rounds))
    room = simulation.open_room(f"{rounds:,} rounds", since=slots[0].at)
    people = list(room.members.values_list("pk", flat=True))
    originals = []
    for slot, game in zip(slots[:played], cycle(GAMES)):
        Room.objects.filter(pk=room.pk).update(season=slot.season)
        present = rng.sample(people, len(people) - slot.number % 3)
        live = simulation.deal(room, game, present, slot.at)
        originals.append(simulation.play(live, rng))
    with changing(room.pk) as room:
        _copy(room, originals, [(slot, rng.choice(originals)) for slot in slots[played:]])
        _store_evenings(room, slots)
        room.season = slots[-1].season
    return room


def _slots(rounds: int) -> Iterator[_Slot]:
    """One evening a day, the last of them just over."""
    evenings = (rounds - 1) // ROUNDS_AN_EVENING + 1
    first = clock.now() - timedelta(days=evenings - 1) - ROUNDS_AN_EVENING * _A_ROUND
    for index in range(rounds):
        evening, place = divmod(index, ROUNDS_AN_EVENING)
        at = first + timedelta(days=evening) + place * _A_ROUND
        yield _Slot(index + 1, evening + 1, evening // EVENINGS_A_SEASON + 1, at)


def _store_evenings(room: Room, slots: Sequence[_Slot]) -> None:
    evenings: dict[int, Evening] = {}
    for slot in slots:
        new = Evening(room=room, number=slot.evening, started_at=slot.at)
        evenings.setdefault(slot.evening, new).played_at = slot.at + _A_ROUND
    for past in list(evenings.values())[:-1]:
        past.ended_at, past.ended_by = past.lapses_at, EndedBy.LAPSE
    room.evenings.all().delete()
    Evening.objects.bulk_create(evenings.values())


@transaction.atomic
def _copy(room: Room, originals: Sequence[Round], plan: Sequence[tuple[_Slot, Round]]) -> None:
    stamp = connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value
    changes: list[tuple[int, dict[str, Any]]] = []
    for slot, original in plan:
        start, end = stamp(slot.at), stamp(slot.at + _A_ROUND - simulation.BETWEEN_ROUNDS)
        times = {"started_at": start, "clocks_set_at": start, "ended_at": end, "at": end}
        place = {"number": slot.number, "evening": slot.evening, "season": slot.season}
        changes.append((original.pk, times | place))
    _insert_copies(Round, ((row.pk, row) for row in originals), changes)
    ids = dict(room.rounds.values_list("number", "pk"))
    changes = [(source, new | {"round_id": ids[new["number"]]}) for source, new in changes]
    for model in (Seat, LedgerEntry, Call, Replay):
        parts = model._default_manager.filter(round__in=originals)
        _insert_copies(model, ((part.serializable_value("round"), part) for part in parts), changes)


def _insert_copies(
    model: type[models.Model],
    originals: Iterable[tuple[int, models.Model]],
    changes: Sequence[tuple[int, dict[str, Any]]],
) -> None:
    """For each change, copy the rows of the round that it names, with its values put in."""
    target = connections[DEFAULT_DB_ALIAS]
    columns = [field for field in model._meta.fields if not field.auto_created]
    prepared: dict[int, list[dict[str, Any]]] = {}
    for round_id, row in originals:
        values = {
            column.attname: column.get_db_prep_save(column.value_from_object(row), target)
            for column in columns
        }
        prepared.setdefault(round_id, []).append(values)
    copies = (
        [new.get(name, value) for name, value in values.items()]
        for source, new in changes
        for values in prepared.get(source, ())
    )
    rows.insert(target, columns, copies)
