"""Telling a visitor why Django's CSRF check refused their form."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from game.refusal import Refusal
from rooms.web.refusals import refuse


def form_refused(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, _cause(request))


def _cause(request: HttpRequest) -> Refusal:
    served = f"{request.scheme}://{request.get_host()}"
    if (source := _source(request, served)) is None:
        return Refusal(
            "form_expired",
            "Your browser hid which page this form came from. "
            "Turn off its privacy add-on for this site, or use another browser.",
        )
    if source not in (served, *settings.CSRF_TRUSTED_ORIGINS):
        if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            return Refusal(
                "form_expired", "That form came from another site. Open Mandli and try again."
            )
        return Refusal(
            "form_expired",
            "This form came from another address than %(served)s, where Mandli received it. "
            "If a proxy or tunnel is in between, whoever runs Mandli must set MANDLI_PUBLIC_URL "
            "to the address in your browser.",
            served=served,
        )
    if settings.CSRF_COOKIE_NAME in request.COOKIES:
        return Refusal("form_expired", "That page was out of date. Reload it and try again.")
    if settings.CSRF_COOKIE_SECURE and not request.is_secure():
        return Refusal(
            "form_expired",
            "Forms work only at %(address)s. Open that address and try again.",
            address=settings.MANDLI_PUBLIC_URL,
        )
    return Refusal("form_expired", "Mandli needs cookies. Allow them, reload and try again.")


def _source(request: HttpRequest, served: str) -> str | None:
    """Where the form says that it came from. Without an Origin, only https asks for a Referer."""
    if origin := request.headers.get("Origin"):
        return None if origin == "null" else origin
    if not request.is_secure():
        return served
    found = re.match(r"https://[^/?#]+", request.headers.get("Referer", ""))
    return found[0] if found else None
