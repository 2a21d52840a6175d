"""How large and how slow a request may be, on either server."""

import json
from http import HTTPStatus
from typing import Final, NamedTuple

from django.conf import settings

LARGEST_HEADERS: Final = 16 * 1024
# Above Django's limit, so that a form which is a little too long gets a page in its language.
LARGEST_BODY_READ: Final = 64 * 1024
REQUEST_SECONDS: Final = 20
IDLE_SECONDS: Final = 60
UNREAD_SECONDS: Final = 60
# Closing with bytes unread resets the connection, and the client would never see its refusal.
LINGER_SECONDS: Final = 5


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
