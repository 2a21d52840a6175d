"""The limits on requests, for a server that hands a body over as it arrives, as uvicorn does."""

import asyncio
import socket
from contextlib import suppress
from typing import Any, TypeAlias

from mandli_site.server import request_limits as limits

_Client: TypeAlias = tuple[str, int]


class Listener(socket.socket):
    """Hangs up on a client that takes too long. ASGI has no word for that, nor uvicorn an option.

    Only a selector loop accepts connections through this class.
    """

    def __init__(self, bound: socket.socket) -> None:
        super().__init__(fileno=bound.detach())
        self.setblocking(False)
        self._connections: dict[_Client, socket.socket] = {}
        self._deadlines: dict[_Client, asyncio.TimerHandle] = {}

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        self._connections[address[:2]] = connection
        self.allow(address[:2], limits.REQUEST_SECONDS)
        return connection, address

    def allow(self, client: _Client, seconds: float | None) -> None:
        """Set the client's deadline. With none, it is the server's turn to act."""
        if earlier := self._deadlines.pop(client, None):
            earlier.cancel()
        if seconds is not None:
            loop = asyncio.get_running_loop()
            self._deadlines[client] = loop.call_later(seconds, self._hang_up, client)

    def _hang_up(self, client: _Client) -> None:
        del self._deadlines[client]
        with suppress(KeyError, OSError):  # It has gone already.
            self._connections.pop(client).shutdown(socket.SHUT_RDWR)


class LimitRequests:
    """ASGI middleware. It goes outermost, where `client` is still the connection's own address."""

    def __init__(self, application: Any, listener: Listener) -> None:
        self._application = application
        self._listener = listener

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        client = scope["client"]

        async def send_in_time(message: dict[str, Any]) -> None:
            self._listener.allow(client, limits.UNREAD_SECONDS)
            await send(message)
            self._listener.allow(client, None)

        self._listener.allow(client, None)
        try:
            if scope["type"] == "http":
                await self._answer(scope, receive, send_in_time)
            else:
                await self._application(scope, receive, send)
        finally:
            self._listener.allow(client, limits.IDLE_SECONDS + limits.REQUEST_SECONDS)

    async def _answer(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        target = b"?".join([scope["raw_path"], scope["query_string"]]).decode("latin-1")
        most = limits.most_body(target, limits.LARGEST_BODY_READ)
        request = _refusal_of_headers(scope, most) or await _whole_request(receive, most)
        if isinstance(request, limits.Refused):
            await _refuse(request, receive, send)
            return
        unread = [request]

        async def receive_again() -> Any:
            return unread.pop() if unread else await receive()

        await self._application(scope, receive_again, send)


def _refusal_of_headers(scope: dict[str, Any], most_body: int) -> limits.Refused | None:
    parts = [scope["raw_path"], scope["query_string"], *map(b": ".join, scope["headers"])]
    if sum(map(len, parts)) > limits.LARGEST_HEADERS:
        return limits.headers_too_large()
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    return limits.body_too_large() if declared > most_body else None


async def _whole_request(receive: Any, most_body: int) -> dict[str, Any] | limits.Refused:
    body = bytearray()
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.REQUEST_SECONDS):
            while True:
                message: dict[str, Any] = await receive()
                body += message.get("body", b"")
                if len(body) > most_body:
                    return limits.body_too_large()
                if not message.get("more_body"):
                    return message | {"body": bytes(body)}
    return limits.too_slow()


async def _refuse(refused: limits.Refused, receive: Any, send: Any) -> None:
    start = {"status": refused.status.value, "headers": refused.headers}
    await send({"type": "http.response.start", **start})
    await send({"type": "http.response.body", "body": refused.body, "more_body": True})
    with suppress(TimeoutError):
        async with asyncio.timeout(limits.LINGER_SECONDS):
            while (await receive()).get("more_body"):
                pass
    await send({"type": "http.response.body"})
