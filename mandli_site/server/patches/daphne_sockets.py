"""Daphne with back-pressure (it has none), quicker sends and pings that are spread out."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from daphne.http_protocol import WebRequest
from daphne.server import Server
from twisted.internet.defer import Deferred

from mandli_site.server.patches import frames
from mandli_site.server.patches.daphne_http import GuardedChannel
from rooms.live.viewer import SEND_NOW

MOST_BUFFERED_BYTES: Final = 1024 * 1024
MOST_STREAMED_AHEAD: Final = 128 * 1024
MOST_UNHANDLED_MESSAGES: Final = 32
CHECKED_AT_ONCE: Final = 40
CHECK_ALL_SECONDS: Final = 2
FINISH_SECONDS: Final = 3
# Longer than a query waits for SQLite's lock.
UNWIND_SECONDS: Final = 25


class GuardedServer(Server):  # type: ignore[misc]
    _stopping = False

    def listen_success(self, port: Any) -> None:
        # Daphne makes its factory as it starts, and this is called before any client is accepted.
        self.http_factory.protocol = GuardedChannel
        super().listen_success(port)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] != "websocket":
            return None if self._stopping else super().create_application(protocol, scope)
        scope.setdefault("extensions", {})[SEND_NOW] = {
            "send": partial(_send_now, protocol),
            "ping": partial(_ping, protocol),
        }
        inbox = super().create_application(protocol, scope)
        return None if inbox is None else _Inbox(inbox, protocol)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        if message["type"] == "websocket.send" and _buffered(protocol) > MOST_BUFFERED_BYTES:
            protocol.transport.abortConnection()
        else:
            await super().handle_reply(protocol, message)
        # A streamed answer waits for its reader. Django cancels the wait if the reader leaves.
        while message.get("more_body") and _buffered(protocol) > MOST_STREAMED_AHEAD:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    def kill_all_applications(self) -> Deferred[None]:
        """Daphne stops the loop under a view's thread, which then waits for it and never exits."""
        self._stopping = True
        return Deferred.fromFuture(asyncio.ensure_future(self._wind_down()))

    async def _wind_down(self) -> None:
        await self._wait_for_applications(FINISH_SECONDS, http=True)
        # Django abandons a request in order when its client leaves, but not when it is cancelled.
        for request in self._applications(http=True):
            request.transport.abortConnection()
        await self._wait_for_applications(UNWIND_SECONDS, http=True)
        for task in self._applications(http=False).values():
            task.cancel()
        await self._wait_for_applications(1, http=False)

    async def _wait_for_applications(self, seconds: float, *, http: bool) -> None:
        if running := self._applications(http=http).values():
            await asyncio.wait(running, timeout=seconds)

    def _applications(self, *, http: bool) -> dict[Any, asyncio.Future[None]]:
        return {
            protocol: task
            for protocol, details in self.connections.items()
            if isinstance(protocol, WebRequest) == http
            and (task := details.get("application_instance"))
            and not task.done()
        }

    def timeout_checker(self) -> None:
        """Daphne pings all the sockets that are due at once, and thousands stall every table."""
        loop, protocols = asyncio.get_event_loop(), list(self.connections)
        for start in range(0, len(protocols), CHECKED_AT_ONCE):
            delay = CHECK_ALL_SECONDS * start / len(protocols)
            loop.call_later(delay, self._check, protocols[start : start + CHECKED_AT_ONCE])
        loop.call_later(CHECK_ALL_SECONDS, self.timeout_checker)

    def _check(self, protocols: list[Any]) -> None:
        for protocol in protocols:
            if protocol in self.connections:
                protocol.check_timeouts()


def _send_now(protocol: Any, payload: bytes, binary: bool = False) -> bool:
    if protocol.state != protocol.STATE_OPEN or protocol.send_queue or _buffered(protocol):
        return False
    frame = frames.frame(payload, binary)
    # Twisted would wait a turn of the loop to be told that the socket is writable, which with
    # autobahn's debug formatting costs more than the move. An error here recurs in `write`.
    written = protocol.transport.writeSomeData(frame)
    if written != len(frame):
        protocol.transport.write(frame[written:] if isinstance(written, int) else frame)
    return True


def _ping(protocol: Any, on_pong: Callable[[], object]) -> None:
    protocol.onPong = lambda _: on_pong()
    protocol.sendPing()


class _Inbox:
    """Stops reading from a client that sends faster than its consumer handles."""

    def __init__(self, queue: asyncio.Queue[dict[str, Any]], protocol: Any) -> None:
        self._queue = queue
        self._protocol = protocol
        self._paused = False

    def put_nowait(self, message: dict[str, Any]) -> None:
        self._queue.put_nowait(message)
        if self._queue.qsize() > MOST_UNHANDLED_MESSAGES and not self._paused:
            self._paused = True
            self._protocol.transport.pauseProducing()
            self._resume_once_drained()

    def _resume_once_drained(self) -> None:
        transport = self._protocol.transport
        if transport is None or not transport.connected:
            return
        if self._queue.empty():
            self._paused = False
            transport.resumeProducing()
        else:
            asyncio.get_event_loop().call_later(0.05, self._resume_once_drained)


def _buffered(protocol: Any) -> int:
    # Twisted has no public way to ask. The test of a client that never reads guards these names.
    transport = protocol.transport
    return (
        int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)
        if transport
        else 0
    )
