"""Charging each request to its visitor's allowance."""

from collections.abc import Callable
from typing import Any, Final, TypeAlias

from django.http import HttpRequest, HttpResponse

from game.refusal import Refusal
from rooms.limits import allowance
from rooms.web.refusals import refuse

_Handler: TypeAlias = Callable[[HttpRequest], HttpResponse]
_REFUSAL: Final = "mandli.refusal"


class TakeTurns:
    """ASGI middleware, so that a request holds no thread while it waits."""

    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        address, _ = scope.get("client") or ("", 0)
        with allowance.paid_by(allowance.of(address)):
            try:
                await allowance.spend(allowance.REQUEST)
            except Refusal as refusal:
                scope = scope | {_REFUSAL: refusal}
            await self._application(scope, receive, send)


def charge_for_pages(get_response: _Handler) -> _Handler:
    """Below the choice of language, which a refusal needs."""

    def middleware(request: HttpRequest) -> HttpResponse:
        allowance.charge(allowance.PAGE)
        with allowance.measured():
            refusal = getattr(request, "scope", {}).get(_REFUSAL)
            return refuse(request, refusal) if refusal else get_response(request)

    return middleware
