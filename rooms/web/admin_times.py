"""Times in the admin: in the reader's zone, or else the room's, and always with the zone named."""

from collections.abc import Callable
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Final
from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from django.utils import dateformat, timezone

from rooms.models import Room
from rooms.text.time_zones import zone_named

COOKIE: Final = "mandli_zone"
"""Set by static/js/admin-zone.js."""

readers_zone: Final[ContextVar[ZoneInfo | None]] = ContextVar("readers_zone", default=None)


def in_readers_zone(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware, so that Django's own pages and its filters by day follow the reader too."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path_info.startswith("/admin/"):
            return get_response(request)
        zone = zone_named(request.COOKIES.get(COOKIE, ""))
        token = readers_zone.set(zone)
        try:
            with timezone.override(zone):
                return get_response(request)
        finally:
            readers_zone.reset(token)

    return middleware


def moment(when: datetime | None, room: Room | None = None, form: str = "j M Y, H:i") -> str:
    """
    >>> moment(datetime(2027, 1, 2, 19, tzinfo=UTC), Room(time_zone="Asia/Kolkata"))
    '3 Jan 2027, 00:30 IST'
    >>> moment(datetime(2027, 1, 2, 19, tzinfo=UTC), Room(time_zone="Asia/Dubai"), "H:i")
    '23:00 UTC+04'
    """
    if when is None:
        return "-"
    local = when.astimezone(readers_zone.get() or (room and zone_named(room.time_zone)) or UTC)
    name = local.tzname() or ""
    return f"{dateformat.format(local, form)} {name if name.isalpha() else f'UTC{name}'}"
