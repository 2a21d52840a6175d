"""Django's own failures, told in the product's voice: JSON to programs, a page to people."""

import sys

from django.contrib.contenttypes.views import shortcut
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse

from game.refusal import Refusal
from mandli_site.web import health
from rooms.operating.storage import Fault, fault_behind
from rooms.web.refusals import refuse


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Refusal("bad_request", "That request could not be understood."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Refusal("not_found", "There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, from a view or from any middleware."""
    fault = fault_behind(sys.exception())
    if fault is None:
        return refuse(request, Refusal("server_error", "Something went wrong here. Try again."))
    if fault in (Fault.FULL, Fault.READ_ONLY, Fault.FAILING):
        health.saving.note(fault)
    response = refuse(request, _not_saved(fault))
    response["Retry-After"] = "10"
    return response


def _not_saved(fault: Fault) -> Refusal:
    if fault is Fault.FULL:
        return Refusal(
            "not_saved",
            "The server's disk is full, so nothing can be saved. "
            "Ask whoever runs it to free some space, then try again.",
        )
    if fault is Fault.BUSY:
        return Refusal("not_saved", "That could not be saved. Try again.")
    return Refusal(
        "not_saved",
        "The server cannot save anything just now. Try again in a minute, or tell whoever runs it.",
    )


def view_on_site(request: HttpRequest, kind: str, pk: str) -> HttpResponse:
    """The admin's own view of this name fails on an id of the wrong shape."""
    try:
        return shortcut(request, kind, pk)
    except ValidationError:
        raise Http404 from None
