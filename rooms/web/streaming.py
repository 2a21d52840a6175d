"""Sending a long answer that is read from the database piece by piece."""

import threading
import time
from collections.abc import AsyncIterator, Iterable, Iterator

from asgiref.sync import sync_to_async
from django.db import connection
from django.http import HttpRequest, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware, re_accepts_gzip
from django.utils.cache import patch_vary_headers
from django.utils.text import compress_sequence

# However many are downloading, the tables compete with one thread, which rests half the time.
_one_piece_at_a_time = threading.Lock()


def streamed(
    request: HttpRequest, pieces: Iterable[bytes], content_type: str
) -> StreamingHttpResponse:
    if request.method == "HEAD":
        pieces = ()
    headers = {}
    # Here, as one gzip stream. The middleware would make one of each piece, and Chromium silently
    # reads only the first.
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        pieces = compress_sequence(pieces, max_random_bytes=GZipMiddleware.max_random_bytes)
        headers["Content-Encoding"] = "gzip"
    response = StreamingHttpResponse(_as_read(iter(pieces)), content_type, headers=headers)
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


async def _as_read(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, Django would read an ordinary iterator to its end before sending anything."""
    while (piece := await sync_to_async(_next_piece)(pieces)) is not None:
        yield piece


def _next_piece(pieces: Iterator[bytes]) -> bytes | None:
    # Given back before each wait, for the lock and for a reader who may never read on.
    _release_connection()
    with _one_piece_at_a_time:
        began = time.thread_time()
        try:
            return next(pieces, None)
        finally:
            _release_connection()
            time.sleep(time.thread_time() - began)


def _release_connection() -> None:
    if not connection.in_atomic_block:
        connection.close()
