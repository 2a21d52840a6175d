"""uvicorn's sockets, with quicker sends."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from mandli_site.frames import binary_frame, text_frame
from rooms.live.viewer import SEND_NOW


class QuickSocket(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"][SEND_NOW] = {"send": self._send_now}
        await super().run_asgi()
        # With no cycle, a closed socket is freed without the garbage collector.
        del self.scope["extensions"][SEND_NOW]

    def _send_now(self, payload: bytes, binary: bool = False) -> bool:
        is_open = self.handshake_complete and not (self.close_sent or self.transport.is_closing())
        if not is_open or self.transport.get_write_buffer_size():
            return False
        self.transport.write(binary_frame(payload) if binary else text_frame(payload))
        return True
