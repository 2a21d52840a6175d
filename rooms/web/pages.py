from typing import Any

from django.db.models import Max, Prefetch, Sum
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from game.refusal import Refusal
from game.registry import GAMES
from rooms import identity
from rooms.changes import membership
from rooms.changes.settings import Choices
from rooms.colours import Colour, choose_colour
from rooms.models import Member, Room
from rooms.web import visitors
from rooms.web.refusals import answers, status_of
from rooms.wording import explain


@answers("GET", "POST")
def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _home_page(request)
    try:
        host = membership.create_room(_newcomer(request), Choices(mode=request.POST.get("mode")))
    except Refusal as refusal:
        return _home_page(request, refusal)
    return visitors.remember_device(request, redirect(host.room))


@answers("GET")
def find_room(request: HttpRequest) -> HttpResponse:
    try:
        return redirect(identity.find_room(request.GET.get("code", "")))
    except Refusal as refusal:
        return _home_page(request, refusal)


@answers("GET", "POST")
def room(request: HttpRequest, code: str) -> HttpResponse:
    found = identity.find_room(code)
    secret = visitors.secret_of(request)
    identity.require_open_door(found, secret)
    if request.method == "POST":
        try:
            visitors.join(found, _newcomer(request))
        except Refusal as refusal:
            return _join_page(request, found, refusal)
        return visitors.remember_device(request, redirect(found))
    if identity.find_member(found, secret) is None:
        return _join_page(request, found)
    return _page(request, "room/table.html", _about(request, found))


@answers("GET")
def screen(request: HttpRequest, code: str) -> HttpResponse:
    found = identity.find_room(code)
    identity.require_open_door(found, visitors.secret_of(request))
    return _page(request, "room/screen.html", _about(request, found))


def _newcomer(request: HttpRequest) -> membership.Newcomer:
    return membership.Newcomer(
        secret=visitors.device_secret(request),
        name=request.POST.get("name", ""),
        colour=request.POST.get("colour"),
        watch="watch" in request.POST,
    )


def _home_page(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    memberships = (
        identity.memberships(visitors.device_secret(request))
        .filter(removed_at=None)
        .annotate(
            points=Sum("ledger__points", default=0),
            last_played=Coalesce(Max("ledger__round__ended_at"), "joined_at"),
        )
        .order_by("-last_played")
        .select_related("room")
        .prefetch_related(Prefetch("room__members", Member.objects.current(), to_attr="company"))
    )
    context = {"memberships": memberships} | _name_form(request, taken=[])
    return _page(request, "home.html", context, refusal)


def _join_page(request: HttpRequest, room: Room, refusal: Refusal | None = None) -> HttpResponse:
    members = list(room.members.current())
    context = _about(request, room) | _name_form(request, [member.colour for member in members])
    return _page(request, "join.html", context | {"members": members}, refusal)


def _name_form(request: HttpRequest, taken: list[str]) -> dict[str, Any]:
    """The form as it was sent, or else with the last name used here and a free colour."""
    latest = identity.memberships(visitors.device_secret(request)).last()
    wanted = request.POST.get("colour", latest.colour if latest else None)
    return {
        "name": request.POST.get("name", latest.name if latest else ""),
        "colour": choose_colour(taken, wanted if wanted in Colour.values else None),
        "colours": [
            {"value": value, "label": label, "taken": choose_colour(taken, value) != value}
            for value, label in Colour.choices
        ],
    }


def _about(request: HttpRequest, room: Room) -> dict[str, Any]:
    url = visitors.invitation_url(request, room)
    return {"room": room, "invitation_url": url, "games": GAMES.values()}


def _page(
    request: HttpRequest, template: str, context: dict[str, Any], refusal: Refusal | None = None
) -> HttpResponse:
    context |= {"origin": visitors.shareable_origin(request), "error": refusal and explain(refusal)}
    response = render(request, template, context, status=status_of(refusal) if refusal else 200)
    # Set before any form is sent, so that a double tap on Join is one person.
    return visitors.remember_device(request, response)
