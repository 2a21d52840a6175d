"""Compressing static files once, and answering for them from memory.

A first visit asks for some sixty files. Through Django's middleware each costs as much CPU as ten
moves, on the loop that the tables share. A file's address holds its version, so nothing goes stale.
"""

import gzip
import re
from typing import Any, Final, NamedTuple, Self

from django.conf import settings
from django.middleware.gzip import re_accepts_gzip

# These files never change and refer to no other site. Over a first visit, the headers add up.
_DROPPED: Final = frozenset(
    {b"etag", b"last-modified", b"accept-ranges", b"content-length", b"referrer-policy"}
)

# Whole lines only, so that no string or pattern can be taken for one.
_COMMENT: Final = re.compile(rb"^ *(//.*|/\*(?:(?!\*/)[\s\S])*\*/)$", re.MULTILINE)
_INDENT: Final = re.compile(rb"^ +", re.MULTILINE)


class _Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes

    def without_comments(self) -> Self:
        """JSDoc types are a fifth of the scripts' weight. Lines keep their numbers."""
        bare = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), self.body)
        return self._replace(body=_INDENT.sub(b"", bare))

    def gzipped(self) -> Self:
        """Unless it gains too little, as with a photograph."""
        packed = gzip.compress(self.body, mtime=0)
        if len(packed) > 0.9 * len(self.body):
            return self
        headers = [*self.headers, (b"content-encoding", b"gzip"), (b"vary", b"accept-encoding")]
        return self._replace(headers=headers, body=packed)


class StaticCache:
    def __init__(self, pages: Any) -> None:
        self._pages = pages
        # Only files that exist are kept, so the folder's size bounds this.
        self._answers: dict[tuple[str, str, bool], _Answer] = {}

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        is_static = scope["method"] == "GET" and scope["path"].startswith(settings.STATIC_URL)
        if settings.DEBUG or not is_static:
            await self._pages(scope, receive, send)
        elif answer := await self._answer(scope, receive):
            headers = [*answer.headers, (b"content-length", b"%d" % len(answer.body))]
            await send({"type": "http.response.start", "status": answer.status, "headers": headers})
            await send({"type": "http.response.body", "body": answer.body})

    async def _answer(self, scope: dict[str, Any], receive: Any) -> _Answer | None:
        accepted = dict(scope["headers"]).get(b"accept-encoding", b"").decode("latin-1")
        packed = bool(re_accepts_gzip.search(accepted))
        key = (scope["path"], scope["scheme"], packed)
        if key not in self._answers:
            answer = await self._ask_django(scope, receive)
            if answer is None or answer.status != 200:
                return answer
            if scope["path"].startswith(
                (f"{settings.STATIC_URL}js/", f"{settings.STATIC_URL}css/")
            ):
                answer = answer.without_comments()
            self._answers[key] = answer.gzipped() if packed else answer
        return self._answers[key]

    async def _ask_django(self, scope: dict[str, Any], receive: Any) -> _Answer | None:
        """None if the client left before the answer was whole."""
        messages: list[dict[str, Any]] = []

        async def keep(message: dict[str, Any]) -> None:
            messages.append(message)

        await self._pages(scope, receive, keep)
        if len(messages) < 2 or messages[-1].get("more_body"):
            return None
        start, *chunks = messages
        headers = [each for each in start["headers"] if each[0].lower() not in _DROPPED]
        return _Answer(start["status"], headers, b"".join(each.get("body", b"") for each in chunks))
