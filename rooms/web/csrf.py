"""Forms that outlive a page load without cookies.

Two tabs of a new browser make such a load, and so at times does Safari. Django then replaces its
CSRF cookie, which would spoil the token in every form that is open in another tab.
"""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from rooms.web.refusals import View


def own_form(view: View) -> View:
    """Take an outdated token from a browser that sends cookies and names this very origin.

    No other site can make a browser send that `Origin`. Anything else gets Django's own check.
    """
    checked = csrf_protect(view)

    @csrf_exempt
    @wraps(view)
    def answer(request: HttpRequest, **arguments: Any) -> HttpResponse:
        is_own = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"
        return (view if is_own and request.COOKIES else checked)(request, **arguments)

    return answer
