"""A room's coming evenings, as a calendar file."""

from datetime import UTC, datetime, timedelta
from typing import Final
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from icalendar import Alarm, Calendar, Event

from game.registry import GAMES
from rooms import clock
from rooms.evenings import plans
from rooms.models import Room
from rooms.people import identity
from rooms.web import calendar_zone, visitors
from rooms.web.refusals import endpoint

LENGTH: Final = timedelta(hours=2)
REMINDER: Final = timedelta(minutes=30)
ZONE_RULES_FOR: Final = timedelta(days=10 * 366)


@endpoint("GET")
def calendar_file(request: HttpRequest, code: str) -> HttpResponse:
    """The code is enough, as for the invitation, because a calendar that subscribes has no more."""
    room = visitors.find_room(request, code)
    identity.require_open_door(room, visitors.secret_of(request))
    calendar = Calendar()
    calendar.add("prodid", "-//Mandli//Evenings//EN")
    calendar.add("version", "2.0")
    now, zone = clock.now(), ZoneInfo(room.time_zone or "UTC")
    # A plan that is past or called off stays in the file, which may not be empty.
    plan = plans.plan_of(room)
    start = plan and (plans.next_evening(room, now) or plan.called_off or plan.first_start)
    # From the year before, so that a rule is in force on the day.
    years = range((start or now).year - 1, ((start or now) + ZONE_RULES_FOR).year + 1)
    calendar.add_component(calendar_zone.describe(zone, years))
    if start:
        for event in _events(room, start.astimezone(zone), visitors.invitation_url(request, room)):
            calendar.add_component(event)
    response = HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")
    response["Content-Disposition"] = 'attachment; filename="mandli.ics"'
    return response


def _events(room: Room, start: datetime, url: str) -> list[Event]:
    """A time that the clocks repeat or skip is given in UTC, where it can mean only one thing."""
    is_plain = start.replace(fold=0).utcoffset() == start.replace(fold=1).utcoffset()
    this_one = _event(room, start if is_plain else start.astimezone(UTC), url)
    if not room.plan.weekly:
        return [this_one]
    series = _event(room, start, url)
    series.add("rrule", {"freq": "weekly"})
    this_one.add("recurrence-id", start)
    return [series] if is_plain else [series, this_one]


def _event(room: Room, start: datetime, url: str) -> Event:
    summary = f"{room.title} · {_(GAMES[room.game].title)}"
    event = Event()
    event.add("uid", f"mandli-{identity.digest(room.code)[:32]}")
    event.add("sequence", room.plan.revision)
    event.add("dtstamp", clock.now())
    event.add("dtstart", start)
    event.add("duration", LENGTH)
    event.add("summary", summary)
    event.add("description", url)
    event.add("url", url)
    if room.plan.called_off:
        event.add("status", "CANCELLED")
        return event
    alarm = Alarm()
    alarm.add("action", "DISPLAY")
    alarm.add("description", summary)
    alarm.add("trigger", -REMINDER)
    event.add_component(alarm)
    return event
