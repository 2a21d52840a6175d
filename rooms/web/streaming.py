"""Sending a long answer that is read from the database piece by piece.

A reader who stalls is cut off by `mandli serve`, because only the server can drop a connection.
"""

import gzip
import io
import re
import secrets
import threading
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import suppress

from asgiref.sync import sync_to_async
from django.db import connection, transaction
from django.http import HttpRequest, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from game.refusal import Refusal
from rooms.limits import allowance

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
    if re.search(r"\bgzip\b", request.headers.get("Accept-Encoding", "")):
        pieces = _gzipped(pieces)
        headers["Content-Encoding"] = "gzip"
    response = StreamingHttpResponse(_as_read(iter(pieces)), content_type, headers=headers)
    patch_vary_headers(response, ["Accept-Encoding"])
    return response


def _gzipped(pieces: Iterable[bytes]) -> Iterator[bytes]:
    packed = io.BytesIO()
    # Like the middleware's: a name of random length blurs what the size tells of the content.
    name = "a" * secrets.randbelow(GZipMiddleware.max_random_bytes)
    with gzip.GzipFile(name, "wb", 6, packed, mtime=0) as file:
        for piece in pieces:
            file.write(piece)
            yield packed.getvalue()
            packed.seek(0)
            packed.truncate()
    yield packed.getvalue()


async def _as_read(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    """Under ASGI, Django would read an ordinary iterator to its end before sending anything."""
    await sync_to_async(_release_connection)()
    while (piece := await sync_to_async(_next_piece)(pieces)) is not None:
        yield piece
        with suppress(Refusal):  # Too late to refuse, but it has waited.
            await allowance.spend(0)


def _next_piece(pieces: Iterator[bytes]) -> bytes | None:
    with _one_piece_at_a_time, allowance.measured():
        began = time.thread_time()
        try:
            return next(pieces, None)
        finally:
            _release_connection()
            time.sleep(time.thread_time() - began)


def _release_connection() -> None:
    """Before each wait, for the lock or for the reader. Never inside a transaction."""
    if transaction.get_autocommit():
        connection.close()
