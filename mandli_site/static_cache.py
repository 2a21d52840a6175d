"""Replaying the answers for static files from memory.

A first visit asks for some fifty files. Through Django's middleware each costs as much CPU as ten
moves, on the loop that the tables share. A file's address holds its version, so nothing goes stale.
"""

from typing import Any, Final

from django.conf import settings
from django.middleware.gzip import re_accepts_gzip

_Message = dict[str, Any]
_PARTIAL_OR_CONDITIONAL: Final = frozenset({b"range", b"if-none-match", b"if-modified-since"})


class StaticCache:
    def __init__(self, pages: Any) -> None:
        self._pages = pages
        # Only files that exist are kept, so the folder's size bounds this.
        self._answers: dict[tuple[str, str, bool], tuple[_Message, bytes]] = {}

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        is_plain_get = scope["method"] == "GET" and _PARTIAL_OR_CONDITIONAL.isdisjoint(headers)
        if settings.DEBUG or not is_plain_get or not scope["path"].startswith(settings.STATIC_URL):
            await self._pages(scope, receive, send)
            return
        gzip = re_accepts_gzip.search(headers.get(b"accept-encoding", b"").decode("latin-1"))
        key = (scope["path"], scope["scheme"], bool(gzip))
        answer = self._answers.get(key) or await self._ask_django(scope, receive)
        if answer is None:
            return
        start, body = answer
        if start["status"] == 200:
            self._answers[key] = answer
        await send(start)
        await send({"type": "http.response.body", "body": body})

    async def _ask_django(
        self, scope: dict[str, Any], receive: Any
    ) -> tuple[_Message, bytes] | None:
        """None if the client left before the answer was whole."""
        messages: list[_Message] = []

        async def keep(message: _Message) -> None:
            messages.append(message)

        await self._pages(scope, receive, keep)
        if len(messages) < 2 or messages[-1].get("more_body"):
            return None
        return messages[0], b"".join(each.get("body", b"") for each in messages[1:])
