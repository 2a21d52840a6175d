"""Telling a visitor why Django's CSRF check refused their form."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware import csrf

from game.refusal import Refusal
from rooms.web.refusals import refuse


def form_refused(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refuse(request, _cause(request, reason))


def _cause(request: HttpRequest, reason: str) -> Refusal:
    if _is(reason, csrf.REASON_BAD_ORIGIN) or _is(reason, csrf.REASON_BAD_REFERER):
        if request.headers.get("Origin") == "null":
            return _hidden_origin()
        if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site"):
            return Refusal(
                "form_expired", "That form came from another site. Open Mandli and try again."
            )
        return Refusal(
            "form_expired",
            "This form came from another address than %(served)s, where Mandli received it. "
            "If a proxy or tunnel is in between, whoever runs Mandli must set MANDLI_PUBLIC_URL "
            "to the address in your browser.",
            served=f"{request.scheme}://{request.get_host()}",
        )
    if reason in (
        csrf.REASON_NO_REFERER,
        csrf.REASON_MALFORMED_REFERER,
        csrf.REASON_INSECURE_REFERER,
    ):
        return _hidden_origin()
    if reason != csrf.REASON_NO_CSRF_COOKIE:
        return Refusal("form_expired", "That page was out of date. Reload it and try again.")
    if settings.CSRF_COOKIE_SECURE and not request.is_secure():
        return Refusal(
            "form_expired",
            "Forms work only at %(address)s. Open that address and try again.",
            address=settings.MANDLI_PUBLIC_URL,
        )
    return Refusal("form_expired", "Mandli needs cookies. Allow them, reload and try again.")


def _is(reason: str, template: str) -> bool:
    start, _, end = template.partition("%s")
    return reason.startswith(start) and reason.endswith(end)


def _hidden_origin() -> Refusal:
    return Refusal(
        "form_expired",
        "Your browser hid which page this form came from. "
        "Turn off its privacy add-on for this site, or use another browser.",
    )
