"""What the admin's front page tells the operator."""

from typing import Any, Final

from axes.models import AccessAttempt
from django import template
from django.conf import settings
from django.db.models import QuerySet, Sum

from rooms import clock
from rooms.models import SET_ASIDE, Member, ReturnRequest, Round
from rooms.operating import automatic_backups, databases, overview
from rooms.operating.backup_schedule import schedule

register = template.Library()

MOST_LISTED: Final = 20
MOST_EVENINGS: Final = 8


@register.inclusion_tag("admin/notices/attention.html", takes_context=True)
def attention_notice(context: template.Context) -> dict[str, Any]:
    """Each matter is told only to an operator who may open its pages."""
    may = context["request"].user.has_perm
    matters: dict[str, Any] = {"failure": schedule.failure}
    if may("rooms.view_round"):
        rounds = Round.objects.filter(SET_ASIDE)
        rounds = rounds.select_related("room").defer("deck", "record").order_by("-ended_at")
        matters |= {"set_aside": _some(rounds), "paused": _some(overview.long_paused_rounds())}
    if may("rooms.view_member"):
        matters["claims"] = _some(
            ReturnRequest.objects.waiting(member__isnull=False)
            .select_related("member__room")
            .reverse()
        )
    if may("axes.view_accessattempt"):
        tries = AccessAttempt.objects.aggregate(failed=Sum("failures_since_start"))
        matters["failed_logins"] = tries["failed"]
    return matters


@register.inclusion_tag("admin/notices/live.html")
def live_rounds() -> dict[str, Any]:
    return _some(overview.live_rounds()) | {"online": Member.objects.online().count()}


@register.inclusion_tag("admin/notices/evenings.html")
def recent_evenings() -> dict[str, Any]:
    return {"evenings": overview.recent_evenings(MOST_EVENINGS)}


@register.inclusion_tag("admin/notices/planned.html")
def planned_evenings() -> dict[str, Any]:
    return {"planned": overview.planned_evenings(MOST_EVENINGS)}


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


def _some(rows: QuerySet[Any]) -> dict[str, Any]:
    return {"latest": rows[:MOST_LISTED], "count": rows.count()}
