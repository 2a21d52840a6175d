"""The personal switch for large text and speech.

It is a cookie, so that a page arrives large and never flashes. The server sets it, because Safari
forgets after a week what a script has stored.
"""

from typing import Final

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme

from rooms.web.csrf import own_form
from rooms.web.refusals import endpoint

COOKIE: Final = "mandli_large"


def is_on(request: HttpRequest) -> bool:
    return bool(request.COOKIES.get(COOKIE))


@own_form
@endpoint("POST")
def switch(request: HttpRequest) -> HttpResponse:
    """A form is sent back to its page, and a script gets no content."""
    back = request.POST.get("next", "")
    is_ours = url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = HttpResponseRedirect(back) if is_ours else HttpResponse(status=204)
    if request.POST.get("large") == "on":
        response.set_cookie(COOKIE, "on", max_age=settings.LANGUAGE_COOKIE_AGE, samesite="Lax")
    else:
        response.delete_cookie(COOKIE, samesite="Lax")
    return response
