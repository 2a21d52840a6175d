"""The desk opens only on this computer, and only with the token in the link that `serve` prints."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from game.refusal import Refusal
from mandli_site.web.proxies import is_from_this_machine
from rooms.limits import allowance
from rooms.web.refusals import View, endpoint


def token() -> str:
    """Made from the secret key, so that a bookmark outlasts a restart."""
    return salted_hmac("mandli.desk", "token", algorithm="sha256").hexdigest()[:32]


def address(view: str = "desk", *arguments: object) -> str:
    """The token is in no cookie, because every other program on localhost would be sent it."""
    return reverse(view, args=arguments, query={"token": token()})


def link(port: int) -> str:
    return f"http://localhost:{port}{address()}"


def is_restore(target: str) -> bool:
    return target.startswith("/desk/") and constant_time_compare(target, address("desk-restore"))


def desk_page(*methods: str) -> Callable[[View], View]:
    """Django's CSRF check refuses another site's form besides."""

    def decorate(view: View) -> View:
        @endpoint(*methods)
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
            shown = request.GET.get("token", "")
            if not (is_from_this_machine(request) and constant_time_compare(shown, token())):
                raise Refusal(
                    "not_at_the_desk",
                    "The desk opens only on the computer that runs Mandli, "
                    "from the link that Mandli shows when it starts.",
                )
            # Or a long restore would use up the time of this computer's own pages.
            allowance.payer.set(None)
            return view(request, **arguments)

        return guarded

    return decorate
