import io
from datetime import UTC, tzinfo
from functools import cache
from typing import cast
from zoneinfo import ZoneInfo, available_timezones

import qrcode
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.formats import date_format
from django.utils.translation import ngettext

from rooms.changes.ownership import require_founder
from rooms.records import evenings, export, recap_picture
from rooms.records.leaderboard import leaderboard, measure_named
from rooms.records.roster import Roster
from rooms.records.scope import Scope
from rooms.web import visitors
from rooms.web.refusals import endpoint
from rooms.web.streaming import streamed


@endpoint("GET")
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    room = visitors.find_room(request, code)
    visitors.require_screens_entry(request, room)
    picture = io.BytesIO()
    qrcode.make(visitors.invitation_url(request, room), box_size=12).save(picture)
    return HttpResponse(picture.getvalue(), content_type="image/png")


@endpoint("GET")
def leaderboard_csv(request: HttpRequest, code: str) -> HttpResponse:
    room = visitors.asker(request, code).room
    rows = leaderboard(
        room.pk,
        Roster(room.pk),
        Scope.from_query(room, request.GET.dict()),
        measure_named(request.GET.get("by")),
    )
    response = HttpResponse(export.as_csv(rows), content_type="text/csv; charset=utf-8")
    return _attached(response, f"mandli-{room.code}.csv")


@endpoint("GET")
def room_json(request: HttpRequest, code: str) -> HttpResponse:
    founder = visitors.asker(request, code)
    require_founder(founder)
    pieces = export.RoomExport(founder.room_id)
    # `endpoint` only sets headers, which both kinds of response have.
    response = (
        HttpResponse(pieces, "application/json")
        if pieces.is_small
        else cast(HttpResponse, streamed(request, pieces, "application/json"))
    )
    return _attached(response, f"mandli-{founder.room.code}.json")


@endpoint("GET")
def recap_png(request: HttpRequest, code: str, number: int) -> HttpResponse:
    room = visitors.asker(request, code).room
    roster = Roster(room.pk)
    found = evenings.evenings(room.pk, roster, range(number, number + 1))
    if not found:
        raise Http404
    scope = evenings.scope_of_evening(room.pk, number)
    recap = evenings.recap(room.pk, roster, scope, leaderboard(room.pk, roster, scope))
    day = date_format(found[0].started_at.astimezone(_zone(request)), "j F Y")
    rounds = ngettext("%(count)s round", "%(count)s rounds", found[0].rounds)
    subtitle = f"{day} · {rounds % {'count': found[0].rounds}}"
    # Never the room's code: the picture is made to be forwarded.
    picture = recap_picture.draw(room.name or "Mandli", subtitle, recap_picture.awards(recap))
    return HttpResponse(picture, content_type="image/png")


def _zone(request: HttpRequest) -> tzinfo:
    # Looked up in a list, because `ZoneInfo` would take any name for a path or a package.
    name = _zone_names().get(request.GET.get("zone", "").strip().replace(" ", "+").lower())
    return ZoneInfo(name) if name else UTC


@cache
def _zone_names() -> dict[str, str]:
    """With the old names that browsers still report, such as Asia/Calcutta, from `tzdata`."""
    return {name.lower(): name for name in available_timezones()}


def _attached(response: HttpResponse, filename: str) -> HttpResponse:
    response["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response
