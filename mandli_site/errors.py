"""Django's own failures, told in the product's voice: JSON to programs, a page to people."""

from django.http import HttpRequest, HttpResponse

from game.refusal import Refusal
from rooms.web.refusals import refuse


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Refusal("bad_request", "That request could not be understood."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Refusal("not_found", "There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    return refuse(request, Refusal("server_error", "Something went wrong here. Try again."))


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    refusal = Refusal("form_expired", "Mandli needs cookies. Allow them, reload and try again.")
    return refuse(request, refusal)
