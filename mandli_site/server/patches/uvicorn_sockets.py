"""uvicorn's sockets, with quicker sends."""

from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from mandli_site.server.patches import frames
from rooms.live.viewer import SEND_NOW


class QuickSocket(WebSocketsSansIOProtocol):
    _on_pong: Callable[[], object] | None = None

    async def run_asgi(self) -> None:
        self.scope["extensions"][SEND_NOW] = {"send": self._send_now, "ping": self._ping}
        await super().run_asgi()
        # With no cycle, a closed socket is freed without the garbage collector.
        del self.scope["extensions"][SEND_NOW]
        self._on_pong = None

    def handle_pong(self, event: Frame) -> None:
        super().handle_pong(event)
        if self._on_pong:
            self._on_pong()

    def _is_open(self) -> bool:
        return self.handshake_complete and not (self.close_sent or self.transport.is_closing())

    def _ping(self, on_pong: Callable[[], object]) -> None:
        self._on_pong = on_pong
        if self._is_open():
            self.conn.send_ping(b"")
            self.transport.write(b"".join(self.conn.data_to_send()))

    def _send_now(self, payload: bytes, binary: bool = False) -> bool:
        if not self._is_open() or self.transport.get_write_buffer_size():
            return False
        self.transport.write(frames.frame(payload, binary))
        return True
