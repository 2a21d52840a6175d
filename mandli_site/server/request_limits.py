"""How large and how slow a request may be, on either server."""

import json
from http import HTTPStatus
from typing import Final, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from mandli_site.desk import guard
from mandli_site.web.middleware import Handler
from rooms.limits.incoming import too_large
from rooms.web.refusals import refuse

LARGEST_HEADERS: Final = 16 * 1024
# Above Django's limit, so that a form which is a little too long gets a page in its language.
LARGEST_BODY_READ: Final = 64 * 1024
LARGEST_BACKUP: Final = 500 * 10**6
REQUEST_SECONDS: Final = 20
IDLE_SECONDS: Final = 60
UNREAD_SECONDS: Final = 60
# Closing with bytes unread resets the connection, and the client would never see its refusal.
LINGER_SECONDS: Final = 5


def most_body(target: str, otherwise: int) -> int:
    """For a request's path and query. Only the desk takes a file."""
    return LARGEST_BACKUP if guard.is_restore(target) else otherwise


def limit_body(get_response: Handler) -> Handler:
    """Django's own limit leaves out a form's files, and answers a long form with a bare 400."""

    def middleware(request: HttpRequest) -> HttpResponse:
        declared = request.headers.get("Content-Length", "")
        most = most_body(request.get_full_path(), settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        if declared.isdecimal() and float(declared) > most:
            return refuse(request, too_large())
        return get_response(request)

    return middleware


class Refused(NamedTuple):
    status: HTTPStatus
    code: str
    message: str

    @property
    def body(self) -> bytes:
        return json.dumps({"code": self.code, "message": self.message}).encode()

    @property
    def headers(self) -> list[tuple[bytes, bytes]]:
        return [
            (b"content-type", b"application/json"),
            (b"content-length", b"%d" % len(self.body)),
            (b"connection", b"close"),
        ]


def headers_too_large() -> Refused:
    message = f"A request's address and headers can be up to {LARGEST_HEADERS // 1024} KiB."
    return Refused(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "too_large", message)


def body_too_large() -> Refused:
    message = f"A request's body can be up to {settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024} KiB."
    return Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", message)


def too_slow() -> Refused:
    message = f"A request must arrive whole within {REQUEST_SECONDS} seconds."
    return Refused(HTTPStatus.REQUEST_TIMEOUT, "too_slow", message)
