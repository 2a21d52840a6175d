"""What the views share: who is visiting, who to tell of a change, and how they invite others."""

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse

from rooms import addresses, identity
from rooms.changes import limits
from rooms.live import hints
from rooms.live.news import Mark, read_version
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
    response.set_cookie(
        identity.COOKIE,
        device_secret(request),
        max_age=identity.COOKIE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    return response


def spend(request: HttpRequest, deed: limits.Deed) -> None:
    limits.spend(deed, request.META.get("REMOTE_ADDR", ""))


def find_room(request: HttpRequest, typed_code: str) -> Room:
    return limits.find_room(typed_code, request.META.get("REMOTE_ADDR", ""), secret_of(request))


def asker(request: HttpRequest, code: str) -> Member:
    return identity.require_member(find_room(request, code), secret_of(request))


def announce(room: Room) -> None:
    """Tell the room's live tables of a change that was made over HTTP."""
    async_to_sync(hints.announce)(room.pk, Mark(read_version(room.pk), 0))


def shareable_origin(request: HttpRequest) -> str:
    return addresses.shareable(f"{request.scheme}://{request.get_host()}")


def invitation_url(request: HttpRequest, room: Room) -> str:
    return shareable_origin(request) + room.get_absolute_url()
