"""What the views share: who is visiting, who to tell of a change, and how they invite others."""

from urllib.parse import urlsplit

from asgiref.sync import async_to_sync
from django.conf import settings
from django.http import HttpRequest, HttpResponse

from rooms import addresses, identity
from rooms.live import hints
from rooms.live.news import read_marks
from rooms.models import Member, Room


def secret_of(request: HttpRequest) -> str:
    return identity.presented_secret(request.headers.get("Authorization", ""), request.COOKIES)


def device_secret(request: HttpRequest) -> str:
    """This browser's secret, made now if it has none. `remember_device` then sends it."""
    if not request.COOKIES.get(identity.COOKIE):
        request.COOKIES[identity.COOKIE] = identity.new_secret()
    return request.COOKIES[identity.COOKIE]


def remember_device(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Set or renew the cookie. It is the server's, because Safari expires what scripts store."""
    public = urlsplit(settings.MANDLI_PUBLIC_URL)
    behind_https = public.scheme == "https" and request.get_host() == public.netloc
    response.set_cookie(
        identity.COOKIE,
        device_secret(request),
        max_age=identity.COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure() or behind_https,
    )
    return response


def asker(request: HttpRequest, code: str) -> Member:
    return identity.require_member(identity.find_room(code), secret_of(request))


def announce(room: Room) -> None:
    """Tell the room's live tables of a change that was made over HTTP."""
    async_to_sync(hints.announce)(room.pk, read_marks([room.pk])[room.pk])


def shareable_origin(request: HttpRequest) -> str:
    return addresses.shareable(f"{request.scheme}://{request.get_host()}")


def invitation_url(request: HttpRequest, room: Room) -> str:
    return shareable_origin(request) + room.get_absolute_url()
