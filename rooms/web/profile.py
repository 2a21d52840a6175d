"""A member's own page, and the ways back to being that member."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

import qrcode
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse

from game.refusal import Refusal
from rooms import clock, identity
from rooms.changes import devices, moves, ownership, profiles, settings
from rooms.models import Claim, Member, Room
from rooms.web import visitors
from rooms.web.refusals import answers
from rooms.web.rendering import about, members_page, name_form, page


@members_page("GET", "POST")
def profile(request: HttpRequest, me: Member) -> HttpResponse:
    if request.method != "POST":
        return _profile_page(request, me)
    action = request.POST.get("action", "")
    if action == "move":
        return _moving_link_page(request, me)
    try:
        _ACTIONS[settings.one_of("bad_request", action, list(_ACTIONS))](request, me)
    except Refusal as refusal:
        return _profile_page(request, me, refusal)
    visitors.announce(me.room)
    return redirect("home" if action in ("erase", "delete") else f"{request.path}?done={action}")


@answers("GET", "POST")
def move(request: HttpRequest, code: str, secret: str) -> HttpResponse:
    """Only a POST uses the link up, because chat apps fetch links to preview them."""
    room = visitors.find_room(request, code)
    if request.method == "POST":
        devices.move_here(room.pk, secret, visitors.device_secret(request))
        visitors.announce(room)
        return visitors.remember_device(request, redirect(room))
    mover = devices.find_moving_link(room, secret).member
    already = identity.find_member(room, visitors.secret_of(request))
    return page(request, "identity/arrive.html", {"mover": mover, "already": already})


@answers("GET", "POST")
def claim(request: HttpRequest, code: str) -> HttpResponse:
    room, secret = visitors.find_room(request, code), visitors.device_secret(request)
    identity.require_open_door(room, secret)
    if request.method == "POST":
        visitors.spend(request, "joins")
        devices.claim(room.pk, _chosen(request, "member"), secret)
        visitors.announce(room)
        return visitors.remember_device(request, redirect(request.path))
    waiting = _waiting_claim(room, secret)
    if "poll" in request.GET:
        return JsonResponse({"waiting": waiting is not None})
    if identity.find_member(room, secret):
        return redirect(room)
    people = room.members.current().filter(bot="")
    return page(request, "identity/claim.html", {"room": room, "claim": waiting, "people": people})


@answers("POST")
def erase_removed(request: HttpRequest, code: str) -> HttpResponse:
    """Someone who was removed has no Profile page, and may still take their name away."""
    room = visitors.find_room(request, code)
    for member in identity.memberships(visitors.secret_of(request)).filter(room=room):
        _erase(request, member)
        visitors.announce(room)
    return redirect("home")


def _waiting_claim(room: Room, secret: str) -> Claim | None:
    waiting = Claim.objects.filter(member__room=room, expires_at__gt=clock.now())
    return waiting.filter(digest=identity.digest(secret)).first()


def _profile_page(request: HttpRequest, me: Member, refusal: Refusal | None = None) -> HttpResponse:
    members = list(me.room.members.current())
    taken = [member.colour for member in members if member != me]
    context: dict[str, Any] = {
        "me": me,
        "people": [member for member in members if not member.bot],
        "action": request.POST.get("action"),
        "room_name": request.POST.get("room_name", me.room.name),
    }
    context |= about(request, me.room) | name_form(request, taken, like=me)
    return page(request, "identity/profile.html", context, refusal)


def _moving_link_page(request: HttpRequest, me: Member) -> HttpResponse:
    path = reverse("move", args=[me.room.code, devices.make_moving_link(me)])
    link = visitors.shareable_origin(request) + path
    # Drawn into the page, so that the secret is in no second request.
    code = qrcode.QRCode()
    code.add_data(link)
    rows = code.get_matrix()
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    context = {"me": me, "link": link, "qr_size": len(rows), "qr_path": "".join(dark)}
    return page(request, "identity/depart.html", about(request, me.room) | context)


def _chosen(request: HttpRequest, field: str) -> int:
    typed = request.POST.get(field, "")
    return int(typed) if typed.isdecimal() and len(typed) < 19 else 0


def _require_sure(request: HttpRequest) -> None:
    if not request.POST.get("sure"):
        raise Refusal("not_sure", "Tick the box to confirm.")


def _restyle(request: HttpRequest, me: Member) -> None:
    profiles.restyle(me.room_id, me.pk, request.POST.get("name", ""), request.POST.get("colour"))


def _name_room(request: HttpRequest, me: Member) -> None:
    choices = settings.Choices(name=request.POST.get("room_name", ""))
    settings.change_settings(me.room_id, me.pk, choices)


def _start_season(request: HttpRequest, me: Member) -> None:
    _require_sure(request)
    ownership.start_season(me.room_id, me.pk)


def _merge(request: HttpRequest, me: Member) -> None:
    _require_sure(request)
    profiles.merge(me.room_id, me.pk, _chosen(request, "duplicate"), _chosen(request, "kept"))


def _erase(request: HttpRequest, me: Member) -> None:
    _require_sure(request)
    # Leaving a live round can lose its place to somebody else's move.
    for _ in range(5):
        with suppress(moves.Overtaken):
            return profiles.erase(me.room_id, me.pk)
    raise moves.too_busy()


def _delete(request: HttpRequest, me: Member) -> None:
    ownership.require_founder(me)
    _require_sure(request)
    ownership.delete_room(me.room_id)


_ACTIONS: Final[dict[str, Callable[[HttpRequest, Member], None]]] = {
    "restyle": _restyle,
    "name": _name_room,
    "season": _start_season,
    "merge": _merge,
    "erase": _erase,
    "delete": _delete,
}
