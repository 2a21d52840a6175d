"""What the views share: who is visiting, who to tell of a change, and how they invite others."""

from typing import Any

from asgiref.sync import async_to_sync
from django.db.models import F
from django.http import HttpRequest, HttpResponse

from rooms.limits import hourly
from rooms.live import pubsub
from rooms.live.sync import Revision, read_version
from rooms.models import Member, ReturnRequest, Room
from rooms.people import browsers, identity, screen_passes, trust
from rooms.text.browser_labels import label_of
from rooms.web import addresses


def secret_of(request: HttpRequest) -> str:
    return identity.presented_secret(request.headers.get("Authorization", ""), request.COOKIES)


def device_secret(request: HttpRequest) -> str:
    """This browser's secret, or the one that `remember_device` is to give it."""
    if not (secret := request.COOKIES.get(identity.COOKIE)):
        if not request.COOKIES.get(identity.NEWCOMER_COOKIE):
            request.COOKIES[identity.NEWCOMER_COOKIE] = identity.new_secret()
        secret = request.COOKIES[identity.NEWCOMER_COOKIE]
    return secret


def visitor(request: HttpRequest) -> browsers.Visitor:
    label = label_of(request.headers.get("User-Agent", ""))
    return browsers.Visitor(identity.digest(device_secret(request)), label)


def remember_device(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Set or renew the cookie. It is the server's, because Safari expires what scripts store.

    A page load without it proves nothing, because Safari sometimes leaves cookies off one. So a
    new secret waits in another cookie, where it makes a double tap on Join one person, until a
    form arrives: that has passed the CSRF check, and so came with whatever cookies there are.
    """
    is_sure = request.method == "POST" or request.COOKIES.get(identity.COOKIE)
    response.set_cookie(
        identity.COOKIE if is_sure else identity.NEWCOMER_COOKIE,
        device_secret(request),
        max_age=identity.COOKIE_SECONDS if is_sure else None,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    if is_sure and identity.NEWCOMER_COOKIE in request.COOKIES:
        response.delete_cookie(identity.NEWCOMER_COOKIE, samesite="Lax")
    return response


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def spend(request: HttpRequest, deed: hourly.LimitName) -> None:
    hourly.spend(deed, address_of(request))


def find_room(request: HttpRequest, typed_code: str) -> Room:
    return identity.find_room_for_visitor(typed_code, address_of(request), secret_of(request))


def requests_to_answer(request: HttpRequest) -> dict[str, Any]:
    """The requests to come back to each room that this browser hosts."""
    hosts = identity.memberships(secret_of(request)).filter(room__host=F("pk"), removed_at=None)
    waiting = ReturnRequest.objects.waiting(room__host__in=hosts).select_related("room")
    return {"hosted": [(asked, trust.has_stand_in_host(asked.room)) for asked in waiting]}


def asker(request: HttpRequest, code: str) -> Member:
    return identity.require_member(find_room(request, code), secret_of(request))


def require_screens_entry(request: HttpRequest, room: Room) -> None:
    shown_pass = request.COOKIES.get(screen_passes.COOKIE, "")
    screen_passes.require_entry(room, secret_of(request), shown_pass)


def announce(room: Room) -> None:
    """Tell the room's live tables of a change that was made over HTTP."""
    async_to_sync(pubsub.announce)(room.pk, Revision(read_version(room.pk), 0))


def shareable_origin(request: HttpRequest) -> str:
    return addresses.shareable(f"{request.scheme}://{request.get_host()}")


def invitation_url(request: HttpRequest, room: Room) -> str:
    return shareable_origin(request) + room.get_absolute_url()
