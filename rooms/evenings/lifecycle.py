"""An evening opens at a deal and ends once. Only playing on opens it again."""

from datetime import datetime

from django.db.models import Sum
from django.db.models.functions import Coalesce

from game.refusal import Refusal
from rooms import clock
from rooms.evenings import lapses, plans, seasons
from rooms.models import (
    EVENING_GAP,
    NO_EVENING,
    EndedBy,
    Evening,
    LedgerEntry,
    Night,
    Room,
    Round,
    Status,
    statements,
)
from rooms.transactions import changing, changing_as_host


def end(room_id: int, host_id: int) -> None:
    """End the evening now, or with the round that is being played."""
    with changing_as_host(room_id, host_id):
        call_end(_tonight(room_id))


def play_on(room_id: int, host_id: int) -> None:
    """Take back the evening's end, whether the host called it or a target did.

    A night that the host has ended stays ended. One that a target cut short goes on.
    """
    with changing_as_host(room_id, host_id) as room:
        evening = _tonight(room_id)
        if not evening.is_open:
            if evening.last_round:
                Night.objects.filter(room=room_id, evening=evening.number).update(ended=True)
            evening.extended |= evening.ended_by == EndedBy.TARGET or _has_reached_target(evening)
        evening.last_round, evening.ended_at, evening.ended_by = False, None, ""
        evening.ends_season = seasons.ended_by_evening(room, evening.number)
        evening.save()


def let_time_pass(room_id: int) -> None:
    """Store a lapse. Being a change, it also has every table read its evening and plan again."""
    with changing(room_id):
        if evening := lapses.latest_evening(room_id, clock.now()):
            evening.save()


def for_deal(room: Room, previous: Round | None, now: datetime) -> Evening:
    """Inside `changing`: the evening that a round dealt now belongs to."""
    latest = lapses.latest_evening(room.pk, now)
    if latest and latest.is_open:
        return latest
    if latest:
        latest.save()  # It may only now have been found to have lapsed.
        if latest.ends_season == room.season:
            room.season += 1
    number = latest.number + 1 if latest else 1
    if previous and previous.evening == NO_EVENING and now - previous.started_at >= EVENING_GAP:
        _forget(room, number)
    return room.evenings.create(
        number=number,
        started_at=now,
        played_at=now,
        play_to_rounds=room.play_to_rounds,
        play_to_points=room.play_to_points,
        ends_season=seasons.ended_by_evening(room, number),
    )


def after_finish(row: Round, now: datetime) -> bool:
    """Inside `changing`, once a round is scored. True if the evening is over or a plan is used."""
    evening = statements.evening_of(row)
    lapses.catch_up(evening, now)
    if evening.is_open:
        evening.played_at = max(evening.played_at, now)
        _end_if_due(evening, now)
    evening.save(update_fields=["played_at", "ended_at", "ended_by"])
    used_a_plan = statements.has_plan(row.room_id) and plans.use_up(evening.room, now)
    return used_a_plan or not evening.is_open


def after_close(row: Round) -> None:
    """Inside `changing`, once a round is closed: an evening that has no other leaves no trace."""
    its = {"room": row.room_id, "evening": row.evening}
    if not Round.objects.filter(status=Status.FINISHED, **its).exists():
        Evening.objects.filter(room=row.room_id, number=row.evening).delete()
        Round.objects.filter(**its).update(evening=NO_EVENING)
        Night.objects.filter(**its).update(evening=NO_EVENING)
        seasons.forget_start(row)


def call_end(evening: Evening) -> None:
    """Inside `changing`."""
    evening.last_round = True
    _save_and_end_between_rounds(evening)


def follow_target(room: Room) -> None:
    """Inside `changing`: the room's new target is an open evening's too."""
    evening = lapses.latest_evening(room.pk, clock.now())
    if evening and evening.is_open:
        evening.play_to_rounds, evening.play_to_points = room.play_to_rounds, room.play_to_points
        evening.extended = False
        _save_and_end_between_rounds(evening)


def last_round_of(evening: Evening) -> Round | None:
    rounds = Round.objects.filter(room=evening.room_id, evening=evening.number)
    return rounds.defer("deck", "record").order_by("number").last()


def rounds_counted(evening: Evening) -> int:
    played = Round.objects.filter(room=evening.room_id, evening=evening.number)
    return played.filter(status=Status.FINISHED, voided=False).count()


def _forget(room: Room, number: int) -> None:
    """An evening that left no trace had this number too, and games may remember it by that."""
    for member in room.members.all():
        if stale := [it for it in member.memories.values() if it.get("evening") == number]:
            for memory in stale:
                memory["evening"] = NO_EVENING
            member.save(update_fields=["memories"])


def _tonight(room_id: int) -> Evening:
    now = clock.now()
    evening = lapses.latest_evening(room_id, now)
    if evening is None or not evening.is_tonight(now):
        raise Refusal("no_evening", "Nothing has been played tonight.")
    return evening


def _save_and_end_between_rounds(evening: Evening) -> None:
    is_live = Round.objects.filter(room=evening.room_id, status=Status.LIVE).exists()
    if evening.is_open and not is_live:
        _end_if_due(evening, clock.now())
    evening.save()


def _end_if_due(evening: Evening, now: datetime) -> None:
    if evening.last_round:
        evening.ended_at, evening.ended_by = now, EndedBy.HOST
    elif not evening.extended and _has_reached_target(evening):
        evening.ended_at, evening.ended_by = now, EndedBy.TARGET


def _has_reached_target(evening: Evening) -> bool:
    if evening.play_to_rounds and rounds_counted(evening) >= evening.play_to_rounds:
        return True
    return bool(evening.play_to_points) and _best_score(evening) >= evening.play_to_points


def _best_score(evening: Evening) -> int:
    """Of a person, because a bot cannot win an evening."""
    entries = LedgerEntry.objects.filter(
        round__room=evening.room_id, round__evening=evening.number, member__bot=""
    )
    people = entries.values(person=Coalesce("member__merged_into", "member"))
    return max(people.annotate(total=Sum("points")).values_list("total", flat=True), default=0)
