from collections.abc import Callable
from typing import TypeAlias

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from rooms.limits.incoming import too_large
from rooms.web.refusals import refuse

Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]


def limit_body(get_response: Handler) -> Handler:
    """Django's own limit leaves out a form's files, and answers a long form with a bare 400."""

    def middleware(request: HttpRequest) -> HttpResponse:
        declared = request.headers.get("Content-Length", "")
        if declared.isdecimal() and float(declared) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return refuse(request, too_large())
        return get_response(request)

    return middleware


def secure_cookies(get_response: Handler) -> Handler:
    """Django's settings decide this once, but a laptop serves http and a tunnel's https at once."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.is_secure():
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware
