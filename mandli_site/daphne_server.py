"""Daphne with back-pressure, of which it has none in either direction, and quicker sends."""

import asyncio
from typing import Any, Final

from daphne.server import Server

MOST_BUFFERED_BYTES: Final = 1024 * 1024
MOST_UNHANDLED_MESSAGES: Final = 32


class GuardedServer(Server):  # type: ignore[misc]
    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        inbox = super().create_application(protocol, scope)
        return (
            _Inbox(inbox, protocol) if inbox is not None and scope["type"] == "websocket" else inbox
        )

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        is_text = message["type"] == "websocket.send" and message.get("text")
        if not is_text or protocol.state != protocol.STATE_OPEN or protocol.send_queue:
            await super().handle_reply(protocol, message)
            return
        transport, frame = protocol.transport, _text_frame(message["text"].encode())
        if (buffered := _buffered(protocol)) > MOST_BUFFERED_BYTES:
            transport.abortConnection()
            return
        # Twisted would wait a turn of the loop to be told that the socket is writable, which with
        # autobahn's debug formatting costs more than the move. An error here recurs in `write`.
        written = 0 if buffered else transport.writeSomeData(frame)
        if written != len(frame):
            transport.write(frame[written:] if isinstance(written, int) else frame)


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


def _text_frame(payload: bytes) -> bytes:
    """A whole, unmasked text frame, as in RFC 6455 section 5.2."""
    size = len(payload)
    if size < 126:
        return bytes([0x81, size]) + payload
    if size < 2**16:
        return b"\x81\x7e" + size.to_bytes(2) + payload
    return b"\x81\x7f" + size.to_bytes(8) + payload


def _buffered(protocol: Any) -> int:
    # Twisted has no public way to ask. The test of a client that never reads guards these names.
    transport = protocol.transport
    return (
        int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)
        if transport
        else 0
    )
