"""The JSON routes. The POSTs neither read nor set a cookie, so they need no CSRF token."""

from typing import TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt

from game.refusal import Refusal
from rooms.limits.incoming import malformed
from rooms.people import identity, membership
from rooms.play.options import Choices
from rooms.play.settings import round_in_progress
from rooms.records import amendments
from rooms.records.export import public_record
from rooms.records.leaderboard import leaderboard, measure_named
from rooms.records.roster import Roster
from rooms.records.scope import Scope
from rooms.web import visitors
from rooms.web.refusals import endpoint

Body = TypeVar("Body")


class NewRoom(msgspec.Struct):
    name: str = ""
    colour: str | None = None
    game: str | None = None
    mode: str | None = None


class NewMember(msgspec.Struct):
    name: str = ""
    colour: str | None = None
    watch: bool = False


@csrf_exempt
@endpoint("POST")
def create_room(request: HttpRequest) -> HttpResponse:
    body = _body(request, NewRoom)
    visitors.spend(request, "rooms")
    token = identity.new_secret()
    newcomer = membership.Newcomer(token, body.name, body.colour)
    host = membership.create_room(newcomer, Choices(game=body.game, mode=body.mode))
    url = visitors.invitation_url(request, host.room)
    created = {"code": host.room.code, "url": url, "member": host.pk, "token": token}
    return JsonResponse(created, status=201)


@csrf_exempt
@endpoint("POST")
def join(request: HttpRequest, code: str) -> HttpResponse:
    room = visitors.find_room(request, code)
    body = _body(request, NewMember)
    visitors.spend(request, "joins")
    token = identity.new_secret()
    member = membership.join(
        room.pk, membership.Newcomer(token, body.name, body.colour, body.watch)
    )
    visitors.announce(room)
    return JsonResponse({"member": member.pk, "token": token}, status=201)


@endpoint("GET")
def me(request: HttpRequest, code: str) -> HttpResponse:
    """Browsers hide why a socket was refused, so the page asks here."""
    room = visitors.find_room(request, code)
    secret = visitors.secret_of(request)
    identity.require_open_door(room, secret)
    member = identity.require_member(room, secret)
    return JsonResponse({"member": member.pk, "name": member.name, "colour": member.colour})


@endpoint("GET")
def leaderboard_rows(request: HttpRequest, code: str) -> HttpResponse:
    room = visitors.asker(request, code).room
    scope = Scope.from_query(room, request.GET.dict())
    rows = leaderboard(room.pk, Roster(room.pk), scope, measure_named(request.GET.get("by")))
    return JsonResponse({"rows": rows})


@endpoint("GET")
def round_record(request: HttpRequest, code: str, number: str) -> HttpResponse:
    row = visitors.asker(request, code).room.rounds.filter(number=int(number)).first()
    if row is None:
        raise Refusal("no_such_round", "This room has no such round.")
    if row.record is None:
        raise round_in_progress()
    corrections = [
        {"kind": it.kind, "member": it.member_id, "points": it.points}
        | {"reason": it.reason, "author": it.signature, "at": it.at}
        for it in amendments.among(row.ledger.order_by("pk"))
    ]
    return JsonResponse(public_record(row) | {"corrections": corrections})


def _body(request: HttpRequest, shape: type[Body]) -> Body:
    try:
        if request.content_type == "multipart/form-data" or _is_plain_form(request):
            return msgspec.convert(request.POST.dict(), shape, strict=False)
        return msgspec.json.decode(request.body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as problem:
        raise malformed(problem) from None


def _is_plain_form(request: HttpRequest) -> bool:
    # `curl -d` calls everything a form, JSON included.
    looks_like_json = request.body.lstrip().startswith(b"{")
    return request.content_type == "application/x-www-form-urlencoded" and not looks_like_json
