"""Every round keeps the evening that it shows, and each evening is ended if it shows as ended."""

from collections import Counter
from datetime import time, timedelta
from itertools import zip_longest
from typing import Any

from django.db import migrations
from django.db.models import Max, Min, Q, Sum

GAP = timedelta(hours=4)


def store(apps: Any, editor: Any) -> None:
    for room in list(apps.get_model("rooms", "Room").objects.using(editor.connection.alias)):
        store_evenings(room)
        store_plan(apps.get_model("rooms", "Plan").objects.using(editor.connection.alias), room)
        for night in room.nights.all():
            store_seats(night)


def store_evenings(room: Any) -> None:
    spans = room.rounds.values("evening").order_by("evening")
    spans = list(
        spans.annotate(
            began=Min("started_at"),
            dealt=Max("started_at"),
            finished=Max("ended_at", filter=Q(status="finished")),
        )
    )
    for span, following in zip_longest(spans, spans[1:]):
        played_at = max(filter(None, (span["dealt"], span["finished"])))
        if following is None:
            state = latest_state(room, played_at)
        elif following["began"] - played_at >= GAP:
            state = {"ended_at": played_at + GAP, "ended_by": "lapse"}
        else:
            state = {"ended_at": played_at, "ended_by": "host"}
        fields = {"started_at": span["began"], "played_at": played_at} | state
        room.evenings.create(number=span["evening"], **fields)


def latest_state(room: Any, played_at: Any) -> dict[str, Any]:
    """Whether it has lapsed is left to be found from `played_at`."""
    latest = room.rounds.only("room", "number", "evening", "status").order_by("number").last()
    state = {
        "play_to_rounds": room.play_to_rounds,
        "play_to_points": room.play_to_points,
        "extended": room.extended_evening == latest.evening,
        "last_round": room.last_round >= latest.number,
    }
    if latest.status == "live":
        return state | {"played_at": latest.moves.aggregate(at=Max("at"))["at"] or played_at}
    if room.last_round == latest.number:
        return state | {"ended_at": played_at, "ended_by": "host"}
    if not state["extended"] and has_reached_target(room, latest.evening):
        return state | {"ended_at": played_at, "ended_by": "target"}
    return state


def has_reached_target(room: Any, evening: int) -> bool:
    counted = room.rounds.filter(evening=evening, status="finished", voided=False).count()
    entries = room.ledger.filter(evening=evening, member__bot="")
    points: Counter[int] = Counter()
    for own, kept, sum_ in entries.values_list("member", "member__merged_into").annotate(
        Sum("points")
    ):
        points[kept or own] += sum_
    best = max(points.values(), default=0)
    return bool(0 < room.play_to_rounds <= counted or 0 < room.play_to_points <= best)


def store_plan(plans: Any, room: Any) -> None:
    if room.planned_date is None:
        if room.plan_revision and room.time_zone:
            # Called off, and its time forgotten. Calendars may still hold the event.
            long_ago = room.created_at - GAP
            when = {"day": long_ago.date(), "time": time(), "called_off": long_ago}
            plans.create(room=room, revision=room.plan_revision + 1, **when)
        return
    plan = plans.create(
        room=room,
        day=room.planned_date,
        time=room.planned_time.replace(microsecond=0),
        fold=bool(room.planned_time.microsecond),
        weekly=room.weekly,
        revision=room.plan_revision,
        last_kept=room.plan_kept_at,
    )
    for member in room.members.exclude(reply="").exclude(reply_for=None):
        plan.replies.create(member=member, starts_at=member.reply_for, answer=member.reply)


def store_seats(night: Any) -> None:
    """A merge used to rewrite the seats. The first deal knows whose they were."""
    first = night.rounds.only("night").order_by("number").first()
    dealt = {it.position: it.member for it in first.seats.select_related("member")} if first else {}
    for position, member_id in enumerate(night.seated):
        sat_down = night.sat_down.index(member_id) + 1 if member_id in night.sat_down else 0
        was_merged = position in dealt and dealt[position].merged_into_id == member_id
        own = dealt[position].pk if was_merged else member_id
        night.seats.create(position=position, member_id=own, sat_down=sat_down)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0015_evening_tables")]

    operations = [migrations.RunPython(store)]
