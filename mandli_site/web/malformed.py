"""Refusing requests whose headers Django cannot read, before it fails on them."""

import codecs
import json
from collections.abc import Callable
from typing import Any, Final, TypeAlias
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, parse_cookie
from django.utils.http import parse_header_parameters

_Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]

_REFUSAL: Final = json.dumps(
    {"code": "bad_request", "message": "That request could not be understood."}
).encode()


class RefuseMalformed:
    """ASGI middleware, because Django reads some of these before its own middleware runs."""

    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if _is_readable(scope):
            await self._application(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            headers = [(b"content-type", b"application/json")]
            await send({"type": "http.response.start", "status": 400, "headers": headers})
            await send({"type": "http.response.body", "body": _REFUSAL})


def _is_readable(scope: dict[str, Any]) -> bool:
    try:
        query = scope.get("query_string", b"").decode()
        # The admin looks up its filters and its session's key as given, and PostgreSQL has no NUL.
        if scope["path"].startswith("/admin/") and (
            "%00" in query or "\0" in "".join(parse_cookie(_header(scope, b"cookie")).values())
        ):
            return False
        # Django lets [:::] through as a host, and `urlsplit` then raises.
        urlsplit(f"//{_header(scope, b'host')}")
        int(_header(scope, b"content-length") or 0)
        _, parameters = parse_header_parameters(_header(scope, b"content-type"))
        return "charset" not in parameters or _can_decode_forms(parameters["charset"])
    except (ValueError, LookupError, TypeError):
        return False


def _can_decode_forms(charset: str) -> bool:
    """Django ignores a charset that is unknown, but would try to use `hex` or `idna`."""
    try:
        codecs.lookup(charset)
    except LookupError:
        return True
    # This raises for those, and for any that can make half a character, such as UTF-7.
    return bool(b"\xff \\ud800 +2AA-".decode(charset, "replace").encode())


def _header(scope: dict[str, Any], name: bytes) -> str:
    return b",".join(value for key, value in scope["headers"] if key == name).decode("latin-1")


def refuse_malformed_forms(get_response: _Handler) -> _Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.content_type == "multipart/form-data":
            try:
                request.POST  # noqa: B018 (reading it parses the body)
            except TypeError:
                # From Python's parser, for a part with a header such as `name*0=a; name*=b`.
                return HttpResponseBadRequest(_REFUSAL, content_type="application/json")
        return get_response(request)

    return middleware
