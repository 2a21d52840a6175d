import io
from datetime import UTC
from typing import cast

import qrcode
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.formats import date_format
from django.utils.translation import gettext, ngettext

from game.registry import GAMES
from rooms import clock
from rooms.evenings import plans
from rooms.people import identity
from rooms.people.ownership import require_proven_founder
from rooms.records import (
    evenings,
    export,
    form,
    posters,
    recap_picture,
    standings_picture,
    titles,
    wording,
)
from rooms.records.leaderboard import leaderboard, measure_named
from rooms.records.players import career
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


@endpoint("GET")
def leaderboard_png(request: HttpRequest, code: str) -> HttpResponse:
    room = visitors.asker(request, code).room
    roster, scope = Roster(room.pk), Scope.from_query(room, request.GET.dict())
    by = measure_named(request.GET.get("by"))
    rows = [row for row in leaderboard(room.pk, roster, scope, by) if row["rounds"]]
    subtitle = [wording.period(scope)]
    if by == "points":
        form.add_rises(rows, room.pk, roster, scope)
    else:
        subtitle.append(wording.measure_names(GAMES.statistics())[by])
    won: tuple[posters.Award, ...] = ()
    if scope.season:
        left = evenings.left_in_season(room, scope.season)
        subtitle.append(wording.countdown(left))
        if left == 0 and scope == Scope(season=scope.season):
            won = standings_picture.crowned(titles.of_season(room.pk, roster, scope.season))
    return picture(
        posters.draw,
        room.title,
        " · ".join(filter(None, subtitle)),
        won,
        standings_picture.lines(rows, by),
        standings_picture.next_date(plans.next_evening(room, clock.now())),
    )


@endpoint("GET")
def card_png(request: HttpRequest, code: str, member_id: int) -> HttpResponse:
    room = visitors.asker(request, code).room
    roster, scope = Roster(room.pk), Scope.from_query(room, request.GET.dict())
    if member_id not in roster:
        raise Http404
    player = roster[member_id]
    card = standings_picture.card(player, career(player, roster, scope))
    return picture(posters.draw, room.title, wording.period(scope), card)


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
