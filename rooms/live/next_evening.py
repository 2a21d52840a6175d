"""The plan as a `room` message carries it."""

from dataclasses import dataclass
from datetime import UTC, datetime

from rooms.evenings import plans
from rooms.live.outgoing import PlanEntry
from rooms.models import Answer, Room


@dataclass(frozen=True, slots=True)
class NextEvening:
    plan: PlanEntry | None = None
    called_off: PlanEntry | None = None
    passes_at: datetime | None = None


def read_next_evening(room: Room, now: datetime) -> NextEvening:
    planned = plans.next_evening(room, now)
    if (start := planned or plans.called_off(room, now)) is None:
        return NextEvening()
    given = plans.answers(room, planned)
    replies = {answer: [pk for pk in given if given[pk] == answer] for answer in Answer.values}
    entry = PlanEntry(start.isoformat(), room.time_zone, room.plan.weekly, **replies)
    passes_at = start.astimezone(UTC) + plans.LATE
    return NextEvening(entry, None, passes_at) if planned else NextEvening(None, entry, passes_at)
