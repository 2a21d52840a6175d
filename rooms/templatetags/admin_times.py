from datetime import datetime

from django import template

from rooms.models import Room
from rooms.web import admin_times

register = template.Library()

register.filter(admin_times.moment)


@register.filter
def time_of_day(when: datetime, room: Room) -> str:
    return admin_times.moment(when, room, "H:i:s")


@register.simple_tag
def readers_zone() -> str:
    return str(admin_times.readers_zone.get() or "")
