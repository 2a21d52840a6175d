"""What the admin's front page tells the operator."""

from typing import Any

from django import template
from django.conf import settings

from rooms import clock
from rooms.operating import automatic_backups, databases
from rooms.operating.backup_schedule import schedule

register = template.Library()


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
