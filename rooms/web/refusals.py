"""Refusals as HTTP responses."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Final, TypeAlias

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from game.refusal import Refusal
from rooms.limits.incoming import too_large
from rooms.text.wording import explain

View: TypeAlias = Callable[..., HttpResponse]

_STATUS: Final = {
    "not_a_member": 401,
    "form_expired": 403,
    "not_founder": 403,
    "not_host": 403,
    "not_at_the_desk": 403,
    "stand_in_host": 403,
    "too_soon": 403,
    "no_such_key": 403,
    "removed": 403,
    "room_locked": 403,
    "no_such_room": 404,
    "no_such_round": 404,
    "not_found": 404,
    "bad_method": 405,
    "name_taken": 409,
    "two_people": 409,
    "key_made": 409,
    "room_full": 409,
    "round_in_progress": 409,
    "in_a_live_hand": 409,
    "would_end_round": 409,
    "link_spent": 410,
    "too_large": 413,
    "rate_limited": 429,
    "too_many_claims": 429,
    "server_error": 500,
    "not_saved": 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 400)


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    status = status_of(refusal)
    if request.path.startswith("/api/") or "Authorization" in request.headers:
        response: HttpResponse = JsonResponse(explain(refusal), status=status)
    else:
        response = render(request, "refused.html", explain(refusal), status=status)
    # The service worker takes a 503 without it for a proxy's, and shows the offline page.
    response["Mandli-Error"] = refusal.code
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    if status == 429:
        response["Retry-After"] = "600"
    return response


def endpoint(*methods: str) -> Callable[[View], View]:
    """Mark a view that takes these methods, may raise `Refusal`, and is never cached."""
    allowed = (*methods, "HEAD") if "GET" in methods else methods

    def decorate(view: View) -> View:
        @never_cache
        @wraps(view)
        def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
            if request.method not in allowed:
                response = refuse(request, Refusal("bad_method", "That method is not allowed."))
                response["Allow"] = ", ".join(allowed)
                return response
            try:
                return view(request, **arguments)
            except Refusal as refusal:
                return refuse(request, refusal)
            except RequestDataTooBig:
                return refuse(request, too_large())

        @wraps(view)
        def unlisted(request: HttpRequest, **arguments: Any) -> HttpResponse:
            response = answer(request, **arguments)
            if "code" in arguments:
                # A header, so that it covers a room's pictures, files and refusals too.
                response["X-Robots-Tag"] = "noindex, nofollow"
            return response

        return unlisted

    return decorate
