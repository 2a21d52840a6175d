"""Daphne's HTTP connections, within the limits of `RequestGuard`."""

# ruff: noqa: N802 (the methods' names are Twisted's)

import io
from functools import partial
from typing import Any

from daphne.http_protocol import WebRequest
from twisted.web.http import HTTPChannel

from mandli_site.server.patches.arrivals import queue_up
from mandli_site.server.patches.request_guard import RequestGuard


class UnparsedRequest(WebRequest):  # type: ignore[misc]
    def __init__(self, *arguments: Any) -> None:
        # Django parses the form. Twisted would do it first, and throw the result away.
        super().__init__(*arguments, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        # Twisted would open a temporary file for a body of unknown length.
        self.content = io.BytesIO()


# Most of Twisted's HTTP code has no annotations.
_Channel: Any = HTTPChannel


class GuardedChannel(_Channel):  # type: ignore[misc]
    def connectionMade(self) -> None:
        self.requestFactory = UnparsedRequest
        # Twisted's own time limit starts again with every byte.
        self.timeOut = None
        self._guard = RequestGuard(self.transport.write, self.transport.abortConnection)
        super().connectionMade()
        self._is_new = True

    def dataReceived(self, data: bytes) -> None:
        if self._is_new:
            self._is_new = False
            self.transport.pauseProducing()
            queue_up(partial(self._read_first, data))
        else:
            self._guard.feed(data, super().dataReceived)

    def _read_first(self, data: bytes) -> None:
        self.transport.resumeProducing()
        self.dataReceived(data)

    def allHeadersReceived(self) -> None:
        self._guard.headers_received(self.length or 0)
        super().allHeadersReceived()

    def allContentReceived(self) -> None:
        self._guard.request_received()
        super().allContentReceived()

    def requestDone(self, request: Any) -> None:
        self._guard.request_answered()
        super().requestDone(request)

    def pauseProducing(self) -> None:
        self._guard.writing_paused()
        super().pauseProducing()

    def resumeProducing(self) -> None:
        self._guard.writing_resumed()
        super().resumeProducing()

    def connectionLost(self, reason: Any) -> None:
        self._guard.close()
        super().connectionLost(reason)
