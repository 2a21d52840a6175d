"""uvicorn's HTTP connections, within the limits of `RequestGuard`."""

import asyncio
from functools import partial

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from mandli_site.server.patches.arrivals import queue_up
from mandli_site.server.patches.request_guard import RequestGuard


class GuardedHttp(HttpToolsProtocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._guard = RequestGuard(transport.write, transport.abort)
        self._unanswered: list[RequestResponseCycle] = []
        self._is_new = True
        super().connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if self._is_new:
            self._is_new = False
            self.flow.pause_reading()
            queue_up(partial(self._read_first, data))
            return
        self._guard.feed(data, self._parse)
        if self._guard.closed and self._unanswered:
            self._abandon_requests()
            # So that the rest of a refused body is read, and thrown away.
            self.flow.resume_reading()

    def on_headers_complete(self) -> None:
        self._guard.headers_received(int(dict(self.headers).get(b"content-length", 0)))
        earlier = self.cycle
        super().on_headers_complete()
        if self.cycle is not earlier:
            self._unanswered.append(self.cycle)

    def on_message_complete(self) -> None:
        self._guard.request_received()
        super().on_message_complete()

    def on_response_complete(self) -> None:
        del self._unanswered[:1]
        self._guard.request_answered()
        super().on_response_complete()

    def pause_writing(self) -> None:
        self._guard.writing_paused()
        super().pause_writing()

    def resume_writing(self) -> None:
        self._guard.writing_resumed()
        super().resume_writing()

    def handle_websocket_upgrade(self) -> None:
        self._guard.close()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._guard.close()
        self._abandon_requests()
        super().connection_lost(exc)

    def _read_first(self, data: bytes) -> None:
        if not self.transport.is_closing():
            self.flow.resume_reading()
            self.data_received(data)

    def _parse(self, data: bytes) -> None:
        if not self.transport.is_closing():
            super().data_received(data)

    def _abandon_requests(self) -> None:
        """uvicorn tells only the latest, and the others would write to a closed connection."""
        while self._unanswered:
            cycle = self._unanswered.pop()
            cycle.disconnected = True
            cycle.message_event.set()
