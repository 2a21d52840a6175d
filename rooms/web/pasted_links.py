"""Links as chats deliver them, with the sentence's punctuation or next word stuck to the end."""

from collections.abc import Callable
from typing import Final

import regex
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.encoding import escape_uri_path
from django.utils.http import urlencode

# What our paths are made of. A room's code may be written in any way that `read_code` reads.
_OUR_PATH: Final = regex.compile(r"(?:/r/[^/]+)?[\w/.-]*", regex.ASCII)
_PLAIN_END: Final = regex.compile(r"[^\W_]/?$")
_LOOSE_END: Final = regex.compile(r"(?r)\.+$|(?<=/)[._/-]+$")
_WORD_AFTER_A_ROOMS_PAGE: Final = regex.compile(r"(?<=^/r/.+/)[A-Za-z][A-Za-z0-9_-]*[./]*$")
_AFTER_A_VALUE: Final = regex.compile(r"(?r)[\W_]+$")


def trim_pasted_links(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Redirect to the address that was meant. This goes above `CommonMiddleware`, whose added
    slash would make the punctuation part of the path."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD") and not request.path.startswith("/api/"):
            typed_query = request.META.get("QUERY_STRING", "")
            path, query = _meant_path(request.path), _meant_query(request) or typed_query
            if (path, query) != (request.path, typed_query):
                return HttpResponseRedirect(escape_uri_path(path) + (query and f"?{query}"))
        return get_response(request)

    return middleware


def _meant_path(path: str) -> str:
    ours = path[: found.end()] if (found := _OUR_PATH.match(path)) else path
    if ours == path and _PLAIN_END.search(path) and _leads_somewhere(path):
        return path
    without_word = _WORD_AFTER_A_ROOMS_PAGE.sub("", ours)
    for trimmed in (_LOOSE_END.sub("", ours), ours.rstrip("._-/"), without_word):
        for candidate in (trimmed, f"{trimmed}/"):
            if is_valid_path(candidate):
                return candidate
    return path


def _leads_somewhere(path: str) -> bool:
    return not path.startswith("/r/") or any(map(is_valid_path, (path, f"{path}/")))


def _meant_query(request: HttpRequest) -> str | None:
    """A shared leaderboard's link ends in its filters, which are words and numbers."""
    if not request.path.endswith(("/leaderboard/", "/leaderboard.csv", "/history/")):
        return None
    filters = request.GET.dict()
    trimmed = {name: _AFTER_A_VALUE.sub("", value) for name, value in filters.items()}
    return urlencode(trimmed) if trimmed != filters else None
