import io
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest

from game.refusal import Refusal
from rooms.models import Room
from rooms.people import identity, screen_passes
from rooms.text import languages


@dataclass(frozen=True, slots=True)
class Handshake:
    """Who is opening a socket to which room."""

    code: str
    secret: str
    language: str
    address: str
    screen_pass: str = ""
    is_reading: bool = False

    @classmethod
    def read(cls, scope: Mapping[str, Any]) -> Self:
        request = ASGIRequest({**scope, "method": "GET"}, io.BytesIO())
        authorization = request.headers.get("Authorization", "")
        # Browsers send cookies with any site's sockets, but cannot be made to send a token.
        if identity.bearer_token(authorization) is None and not _from_own_page(request):
            raise Refusal("bad_origin", "That request came from another site.")
        return cls(
            code=scope["url_route"]["kwargs"]["code"],
            secret=identity.presented_secret(authorization, request.COOKIES),
            language=languages.of_visitor(request),
            address=request.META.get("REMOTE_ADDR", ""),
            screen_pass=request.COOKIES.get(screen_passes.COOKIE, ""),
            is_reading="reading" in request.GET,
        )

    def find_room(self) -> Room:
        return identity.find_room_for_visitor(self.code, self.address, self.secret)


def _from_own_page(request: ASGIRequest) -> bool:
    try:
        host = request.get_host().lower()
    except DisallowedHost:
        return False
    origin = request.headers.get("Origin", "").lower()
    if origin and origin == settings.MANDLI_PUBLIC_URL:
        return True
    is_public_host = host == urlsplit(settings.MANDLI_PUBLIC_URL).netloc
    return not is_public_host and origin in (f"http://{host}", f"https://{host}")
