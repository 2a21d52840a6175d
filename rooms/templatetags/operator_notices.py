"""What the admin's front page tells the operator."""

from typing import Any, Final

from django import template
from django.conf import settings

from rooms import clock
from rooms.models import Round, Status
from rooms.operating import automatic_backups, databases
from rooms.operating.backup_schedule import schedule

register = template.Library()

MOST_LISTED: Final = 20


@register.inclusion_tag("admin/notices/set_aside.html")
def set_aside_notice() -> dict[str, Any]:
    rounds = Round.objects.filter(status=Status.CLOSED, record__set_aside=True)
    latest = rounds.select_related("room").defer("deck", "record").order_by("-ended_at")
    return {"rounds": latest[:MOST_LISTED], "count": rounds.count()}


@register.inclusion_tag("admin/notices/backups.html")
def backups_notice() -> dict[str, Any]:
    on_sqlite = databases.own().vendor == "sqlite"
    return {
        "on_sqlite": on_sqlite,
        "kept": settings.MANDLI_BACKUPS,
        "last": automatic_backups.latest() if on_sqlite else None,
        "failure": schedule.failure,
        "now": clock.now(),
    }
