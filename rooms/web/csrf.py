"""Forms that outlive a page load without cookies.

Safari sometimes leaves cookies off a navigation. Django then replaces its CSRF cookie, which
would spoil the token in every form that is open in another tab.
"""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from rooms import identity
from rooms.web.refusals import View


def own_form(view: View) -> View:
    """Take an outdated token from a browser that has its cookie and names this very origin.

    No other site can make a browser send that `Origin`. Anything else gets Django's own check.
    """
    checked = csrf_protect(view)

    @csrf_exempt
    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        is_own = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"
        return (view if is_own and identity.COOKIE in request.COOKIES else checked)(
            request, **arguments
        )

    return answer
