from collections.abc import Callable
from typing import TypeAlias

from django.http import HttpRequest, HttpResponseBase
from django.utils.decorators import sync_only_middleware

_Handler: TypeAlias = Callable[[HttpRequest], HttpResponseBase]


@sync_only_middleware
def on_one_thread(get_response: _Handler) -> _Handler:
    """Listed last, this makes Django run all the middleware synchronously.

    Otherwise each goes to a thread and back twice, and together they cost more than a view.
    """
    return get_response
