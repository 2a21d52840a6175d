"""Limits on a request's size and time, applied to a connection's bytes before they are parsed.

Middleware comes too late for that, because Daphne gathers a whole request first.
"""

import asyncio
from collections.abc import Callable
from typing import Final

from mandli_site.server import request_limits as limits

# Browsers and proxies wait for each answer. A client that does not could queue work for ever.
MOST_PIPELINED_BYTES: Final = 4 * 1024
_SLICE: Final = 1024


class RequestGuard:
    """One for each connection. The server's parser tells it how far each request has come."""

    def __init__(self, write: Callable[[bytes], None], abort: Callable[[], None]) -> None:
        self._write = write
        self._abort = abort
        self._timer: asyncio.TimerHandle | None = None
        self._unread: asyncio.TimerHandle | None = None
        self._begun = self._in_body = False
        self._received = self._declared = self._pipelined = self._unanswered = 0
        self._most_body = limits.LARGEST_BODY_READ
        self.closed = False
        self._after(limits.REQUEST_SECONDS, self._time_out)

    def feed(self, data: bytes, parse: Callable[[bytes], None]) -> None:
        """In slices, because one read can hold the end of the headers and much that follows."""
        for start in range(0, len(data), _SLICE):
            if self.closed:
                return
            piece = data[start : start + _SLICE]
            if not self._begun:
                target = piece.partition(b" ")[2].partition(b" ")[0].decode("latin-1")
                self._most_body = limits.most_body(target, limits.LARGEST_BODY_READ)
            if self._admits(len(piece)):
                parse(piece)
            if self._declared > self._most_body:
                self._refuse(limits.body_too_large())

    def headers_received(self, content_length: int) -> None:
        self._in_body, self._received, self._declared = True, 0, content_length

    def request_received(self) -> None:
        self._begun = self._in_body = False
        self._received = self._declared = 0
        self._unanswered += 1
        self._wait_for_next()

    def request_answered(self) -> None:
        self._unanswered -= 1
        self._wait_for_next()

    def writing_paused(self) -> None:
        """The client is behind with its reading. A streamed answer would wait for it for ever."""
        if not (self._unread or self.closed):
            self._unread = asyncio.get_running_loop().call_later(limits.UNREAD_SECONDS, self._drop)

    def writing_resumed(self) -> None:
        if self._unread:
            self._unread.cancel()
            self._unread = None

    def close(self) -> None:
        """The connection has ended, or is a WebSocket now."""
        self.closed = True
        self._cancel_timer()
        self.writing_resumed()

    def _admits(self, size: int) -> bool:
        if self._unanswered > 0:
            self._pipelined += size
            if self._pipelined > MOST_PIPELINED_BYTES:
                self._drop()
            return not self.closed
        if not self._begun:
            self._begun = True
            self._after(limits.REQUEST_SECONDS, self._time_out)
        self._received += size
        if self._in_body and self._received > self._most_body:
            self._refuse(limits.body_too_large())
        elif not self._in_body and self._received > limits.LARGEST_HEADERS:
            self._refuse(limits.headers_too_large())
        return not self.closed

    def _wait_for_next(self) -> None:
        if self.closed or self._begun:
            return
        if self._unanswered > 0:
            self._cancel_timer()
        else:
            self._after(limits.IDLE_SECONDS, self._drop)

    def _time_out(self) -> None:
        if self._begun:
            self._refuse(limits.too_slow())
        else:
            # Browsers open connections ahead of need, and would take a 408 for their answer.
            self._drop()

    def _refuse(self, refused: limits.Refused) -> None:
        if self.closed:
            return
        if self._unanswered > 0:
            # The refusal would be read as the answer to an earlier request.
            self._drop()
            return
        status = f"HTTP/1.1 {refused.status.value} {refused.status.phrase}".encode()
        self._write(b"\r\n".join([status, *map(b": ".join, refused.headers), b"", refused.body]))
        self.closed = True
        self._after(limits.LINGER_SECONDS, self._drop)

    def _drop(self) -> None:
        self.close()
        self._abort()

    def _after(self, seconds: float, act: Callable[[], None]) -> None:
        self._cancel_timer()
        self._timer = asyncio.get_running_loop().call_later(seconds, act)

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
