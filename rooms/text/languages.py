"""A visitor's language: their own choice, or else their invitation's, or else their browser's."""

from typing import Final

import regex
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

PARAMETER: Final = "lang"
INVITED_COOKIE: Final = "mandli_invited_language"
"""Apart from the visitor's own choice, which a page load without cookies could otherwise undo."""

_CODE: Final = regex.compile(r"[a-z]+(?:-[a-z]+)?")
_IN_PASTED_LINK: Final = regex.compile(rf"[?&]{PARAMETER}=(\S+)")


def named_by(text: str) -> str | None:
    """A link ends in its language, so chats stick the sentence's punctuation to that.

    >>> named_by("hi-Latn)."), named_by("hi।"), named_by("hi-IN"), named_by("hindi")
    ('hi-latn', 'hi', 'hi', None)
    """
    code = found[0] if (found := _CODE.match(text.lower())) else ""
    offered = dict(settings.LANGUAGES)
    return next((each for each in (code, code.partition("-")[0]) if each in offered), None)


def of_link(request: HttpRequest) -> str | None:
    return named_by(request.GET.get(PARAMETER, ""))


def of_pasted_link(typed: str) -> str | None:
    return named_by(found[1]) if (found := _IN_PASTED_LINK.search(typed)) else None


def query_for(language: str | None) -> str:
    return f"?{PARAMETER}={language}" if language else ""


def of_visitor(request: HttpRequest) -> str:
    invited = named_by(request.COOKIES.get(INVITED_COOKIE, ""))
    if invited and not _has_chosen(request):
        return invited
    return translation.get_language_from_request(request)


def activate(request: HttpRequest, language: str) -> None:
    translation.activate(language)
    request.LANGUAGE_CODE = language


def accept_invitation(request: HttpRequest) -> None:
    """Only for a guest: a link in the family's chat must not change the members' pages."""
    if (language := of_link(request)) and not _has_chosen(request):
        activate(request, language)


def remember_invitation(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if language := of_link(request):
        response.set_cookie(
            INVITED_COOKIE,
            language,
            max_age=settings.LANGUAGE_COOKIE_AGE,
            httponly=True,
            samesite="Lax",
        )
    return response


def _has_chosen(request: HttpRequest) -> bool:
    return named_by(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")) is not None
