import io
from datetime import UTC
from typing import cast

import qrcode
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.formats import date_format
from django.utils.translation import gettext, ngettext

from rooms.people import identity
from rooms.people.ownership import require_proven_founder
from rooms.records import evenings, export, recap_picture
from rooms.records.leaderboard import leaderboard, measure_named
from rooms.records.roster import Roster
from rooms.records.scope import Scope, bots_chosen
from rooms.text import languages
from rooms.text.time_zones import zone_named
from rooms.web import visitors
from rooms.web.pictures import picture
from rooms.web.refusals import endpoint
from rooms.web.streaming import streamed


@endpoint("GET")
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    room = visitors.find_room(request, code)
    visitors.require_screens_entry(request, room)
    link = visitors.invitation_url(request, room) + languages.query_for(languages.of_link(request))
    return picture(_draw_qr_code, link)


def _draw_qr_code(link: str) -> bytes:
    drawing = io.BytesIO()
    qrcode.make(link, box_size=12).save(drawing)
    return drawing.getvalue()


@endpoint("GET")
def leaderboard_csv(request: HttpRequest, code: str) -> HttpResponse:
    room = visitors.asker(request, code).room
    scope = Scope.from_query(room, request.GET.dict())
    rows = leaderboard(room.pk, Roster(room.pk), scope, measure_named(request.GET.get("by")))
    response = HttpResponse(export.as_csv(rows), content_type="text/csv; charset=utf-8")
    return _attached(response, f"mandli-{room.code}.csv")


@endpoint("GET")
def room_json(request: HttpRequest, code: str) -> HttpResponse:
    own = identity.require_credential(
        visitors.find_room(request, code), visitors.secret_of(request)
    )
    require_proven_founder(own)
    founder = own.member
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
    first = evenings.ended_rounds(room.pk).filter(evening=number).order_by("number").first()
    if first is None:
        raise Http404
    roster, scope = Roster(room.pk), Scope(number, with_bots=bots_chosen(request.GET.dict()))
    recap = evenings.recap(room.pk, roster, scope, leaderboard(room.pk, roster, scope))
    zone = zone_named(request.GET.get("zone", "")) or zone_named(room.time_zone) or UTC
    day = date_format(first.started_at.astimezone(zone), "j F Y")
    subtitle = f"{day} · {_rounds_counted(room.pk, scope)}"
    won = recap_picture.awards(recap, unfinished=number == evenings.unfinished(room))
    return picture(recap_picture.draw, room.title, subtitle, tuple(won))


def _rounds_counted(room_id: int, scope: Scope) -> str:
    count = evenings.ended_rounds(room_id).filter(evenings.COUNTED, **scope.filters()).count()
    words = ngettext("%(count)s round", "%(count)s rounds", count) % {"count": count}
    if scope.with_bots is None:
        return words
    kind = gettext("With bots") if scope.with_bots else gettext("People only")
    return f"{words} · {kind}"


def _attached(response: HttpResponse, filename: str) -> HttpResponse:
    response["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response
