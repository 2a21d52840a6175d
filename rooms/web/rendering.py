"""What the pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import qrcode
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext

from game.refusal import Refusal
from game.registry import GAMES
from rooms.models import Member, Room
from rooms.people import identity
from rooms.text.colours import Colour, choose_colour
from rooms.text.wording import explain
from rooms.web import visitors
from rooms.web.refusals import View, endpoint, status_of


def page(
    request: HttpRequest, template: str, context: dict[str, Any], refusal: Refusal | None = None
) -> HttpResponse:
    context |= {"origin": visitors.shareable_origin(request), "error": refusal and explain(refusal)}
    response = render(request, template, context, status=status_of(refusal) if refusal else 200)
    return visitors.remember_device(request, response)


def about(request: HttpRequest, room: Room) -> dict[str, Any]:
    url = visitors.invitation_url(request, room)
    game = GAMES.get(room.game)
    return {
        "room": room,
        "invitation_url": url,
        "games": GAMES.values(),
        "game_title": gettext(game.title) if game else room.game,
        "game_notice": game and game.notice and gettext(game.notice),
    }


def name_form(request: HttpRequest, taken: list[str], like: Member | None) -> dict[str, Any]:
    """The name and colour as they were sent, or else like that member's, in a free colour."""
    wanted = request.POST.get("colour", like.colour if like else None)
    return {
        "name": request.POST.get("name", like.name if like else ""),
        "colour": choose_colour(taken, wanted if wanted in Colour.values else None),
        "colours": [
            {"value": value, "label": label, "taken": choose_colour(taken, value) != value}
            for value, label in Colour.choices
        ],
    }


def qr_drawing(link: str) -> dict[str, Any]:
    """A QR code to draw into the page, so that a private link is in no second request."""
    code = qrcode.QRCode()
    code.add_data(link)
    rows = code.get_matrix()
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return {"qr_size": len(rows), "qr_path": "".join(dark)}


def members_page(*methods: str) -> Callable[[View], View]:
    """Mark a view that is given the member in place of the code. A stranger is sent to join."""

    def decorate(view: View) -> View:
        @endpoint(*methods)
        @wraps(view)
        def for_members(request: HttpRequest, code: str, **arguments: Any) -> HttpResponse:
            room = visitors.find_room(request, code)
            member = identity.find_member(room, visitors.secret_of(request))
            if member is None:
                return redirect(room)
            member.room = room
            return view(request, member, **arguments)

        return for_members

    return decorate
