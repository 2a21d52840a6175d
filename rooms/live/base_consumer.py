"""The life of any socket into a room: the table's, the big screen's and voice's."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any, Final

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error

from game.refusal import Refusal
from rooms.limits import allowance
from rooms.live.handshake import Handshake
from rooms.live.hub import OpenRoom, current_hub
from rooms.live.viewer import SEND_NOW, UNAVAILABLE, Viewer
from rooms.models import Credential, Room
from rooms.people import identity

logger = logging.getLogger(__name__)

GOODBYE_SECONDS: Final = 1


class RoomConsumer(AsyncWebsocketConsumer):
    """Identifies the socket, opens its room, and delivers to it until it closes.

    A subclass says who may come in (`identify`), what they join (`enter`) and what their messages
    do (`handle`). Each of those raises `Refusal` to say no.
    """

    acts_as_member = True
    use: allowance.Use = "play"
    close_codes = dict.fromkeys(("not_saved", "busy", "rate_limited"), UNAVAILABLE)
    """The refusals that a connecting socket is told of. Any other fails its handshake with 403."""

    handshake: Handshake
    room: OpenRoom
    viewer: Viewer
    cleanup: AsyncExitStack
    """Unlike `disconnect`, this also runs after an exception or a cancellation."""

    def identify(self, room: Room, secret: str) -> Credential | None:
        """Called on a database thread."""
        return identity.require_credential(room, secret)

    async def enter(self) -> None:
        """Accept the socket, and put whatever undoes its entry on `cleanup`."""
        raise NotImplementedError

    async def handle(self, text: str | None, data: bytes | None) -> None:
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop, without its channel for each socket and task for each message."""
        self.scope, self.base_send = scope, send
        async with AsyncExitStack() as self.cleanup:
            with suppress(StopConsumer, TimeoutError):
                async with asyncio.timeout(None) as self._lifetime:
                    while True:
                        await self.dispatch(await receive())

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first hop to a thread that all sockets share, to close connections
        # that these consumers never open.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        try:
            await self._open_room()
            await self.enter()
        except Refusal as refusal:
            await self._turn_away(refusal)
        except Error:
            logger.exception("A socket could not be admitted")
            await self._turn_away(
                Refusal("not_saved", "The server cannot save anything just now. Trying again…")
            )
        else:
            self.keep_sending(self._deliver)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.viewer.closing:
            return
        try:
            await allowance.spend(allowance.MESSAGE)
            await self.handle(text_data, bytes_data)
        except Refusal as refusal:
            self.viewer.refuse(refusal)
        except Error:
            logger.exception("Room %s could not be written", self.room.table.room_id)
            self.viewer.refuse(Refusal("not_saved", "That could not be saved. Try again."))

    def keep_sending(self, send_all: Callable[[], Awaitable[None]]) -> None:
        """Run a loop that writes to the socket, for as long as the socket lasts."""
        self.cleanup.callback(asyncio.create_task(_until_gone(send_all)).cancel)

    async def _open_room(self) -> None:
        # The hub comes first, so that the tasks which it starts are nobody's to pay for.
        hub = current_hub()
        address, _ = self.scope.get("client") or ("", 0)
        self.cleanup.enter_context(allowance.paid_by(allowance.of(address, self.use)))
        self.handshake = handshake = Handshake.read(self.scope)
        self.viewer = Viewer(None, handshake.language)
        self.cleanup.enter_context(allowance.holding_a_socket())
        await allowance.spend(allowance.SOCKET)
        async with hub.handshakes:
            room = await hub.database.read(handshake.find_room)
            credential = await hub.database.read(self.identify, room, handshake.secret)
        self.viewer = viewer = Viewer(credential, handshake.language, self.acts_as_member)
        # Not a method: with no cycle, a closed socket is freed without the garbage collector.
        viewer.on_closing = partial(_end_soon, self._lifetime)
        extensions: dict[str, Any] = self.scope.get("extensions") or {}
        if extension := extensions.get(SEND_NOW):
            viewer.send_now, viewer.ping = extension["send"], extension["ping"]
        self.room = await self.cleanup.enter_async_context(hub.room(room.pk))

    async def _turn_away(self, refusal: Refusal) -> None:
        if refusal.code not in self.close_codes:
            await self.close()
            return
        # A failed handshake carries no reason, and would be taken for a wrong credential.
        await self.accept()
        self.viewer.refuse(refusal)
        self.viewer.close(self.close_codes[refusal.code])
        await _until_gone(self._deliver)

    async def _deliver(self) -> None:
        await self.viewer.keep_delivering(self.send, self.close)


async def _until_gone(send_all: Callable[[], Awaitable[None]]) -> None:
    # Each server raises its own error for a socket that has gone. A disconnect follows.
    with suppress(Exception):
        await send_all()


def _end_soon(lifetime: asyncio.Timeout) -> None:
    """A client that does not read never gets its close frame, so it is not waited for."""
    with suppress(RuntimeError):  # It has ended already.
        lifetime.reschedule(asyncio.get_running_loop().time() + GOODBYE_SECONDS)
