"""A room's sockets."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any, Final

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error

from game.refusal import Refusal
from rooms import identity
from rooms.live import commands, messages
from rooms.live.handshake import Handshake
from rooms.live.hub import OpenRoom, current_hub
from rooms.live.token_bucket import TokenBucket
from rooms.live.viewer import FLOODING, SEND_NOW, UNAVAILABLE, Viewer
from rooms.models import Credential, Room

logger = logging.getLogger(__name__)

BURST_SECONDS: Final = 5
GOODBYE_SECONDS: Final = 1
REFUSALS_BEFORE_CLOSING: Final = 200
COST_OF_A_LEGAL_MOVE: Final = 0.1
"""In messages, so that a program can play quickly without being taken for a flood."""

_CLOSE_CODES: Final = {"too_many_sockets": FLOODING, "not_saved": UNAVAILABLE, "busy": UNAVAILABLE}


class TableConsumer(AsyncWebsocketConsumer):
    acts_as_member = True
    room: OpenRoom
    viewer: Viewer

    def identify(self, room: Room, secret: str) -> Credential | None:
        """What this socket acts with. Raises `Refusal` to turn it away."""
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop, less a channel for each socket and a task for each message.

        The table sends to its viewers directly. Unlike `disconnect`, the exit stack also cleans up
        after an exception.
        """
        self.scope, self.base_send = scope, send
        async with AsyncExitStack() as self._cleanup:
            with suppress(StopConsumer, TimeoutError):
                async with asyncio.timeout(None) as self._lifetime:
                    while True:
                        await self.dispatch(await receive())

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first hop to a thread that all sockets share, to close connections
        # that these consumers never open.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        hub, rate = current_hub(), settings.MANDLI_LIMITS["messages"]
        self._messages = TokenBucket(burst=BURST_SECONDS * rate, seconds_each=1 / rate)
        self._refusals = TokenBucket(burst=REFUSALS_BEFORE_CLOSING, seconds_each=1)
        try:
            async with hub.handshakes:
                handshake = Handshake.read(self.scope)
                self._language = handshake.language
                room = await hub.database.read(handshake.find_room)
                credential = await hub.database.read(self.identify, room, handshake.secret)
            self.viewer = Viewer(credential, handshake.language, self.acts_as_member)
            # Not a method: with no cycle, a closed socket is freed without the garbage collector.
            self.viewer.on_closing = partial(_end_soon, self._lifetime)
            extensions: dict[str, Any] = self.scope.get("extensions") or {}
            if SEND_NOW in extensions:
                self.viewer.send_now = extensions[SEND_NOW]["send"]
                self.viewer.ping = extensions[SEND_NOW]["ping"]
            self.room = await self._cleanup.enter_async_context(hub.room(room.pk))
            self._cleanup.callback(self.room.presence.release, self.viewer)
            await self.room.presence.admit(self.viewer, self.accept)
        except Refusal as refusal:
            await self._turn_away(refusal)
        except Error:
            logger.exception("A socket could not be admitted")
            await self._turn_away(
                Refusal("not_saved", "The server cannot save anything just now. Trying again…")
            )
        else:
            delivery = asyncio.create_task(self._deliver())
            self._cleanup.callback(delivery.cancel)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.viewer.closing:
            return
        try:
            self._count_message()
            message, fields = messages.parse(text_data)
            await commands.carry_out(self.room, self.viewer, message, fields)
            if isinstance(message, messages.Act):
                self._messages.refund(1 - COST_OF_A_LEGAL_MOVE)
        except Refusal as refusal:
            self.viewer.refuse(refusal)
        except Error:
            logger.exception("Room %s could not be written", self.room.table.room_id)
            self.viewer.refuse(Refusal("not_saved", "That could not be saved. Try again."))

    def _count_message(self) -> None:
        if self._messages.take():
            return
        if not self._refusals.take():
            self.viewer.close(FLOODING)
        raise Refusal("too_fast", "Slow down a little.")

    async def _turn_away(self, refusal: Refusal) -> None:
        if close_code := _CLOSE_CODES.get(refusal.code):
            # A failed handshake carries no reason, and would be taken for a wrong credential.
            await self.accept()
            self.viewer = Viewer(None, self._language)
            self.viewer.on_closing = partial(_end_soon, self._lifetime)
            self.viewer.refuse(refusal)
            self.viewer.close(close_code)
            await self._deliver()
        else:
            await self.close()

    async def _deliver(self) -> None:
        # Each server raises its own error for a socket that has gone. A disconnect follows.
        with suppress(Exception):
            await self.viewer.keep_delivering(self.send, self.close)


def _end_soon(lifetime: asyncio.Timeout) -> None:
    """A client that does not read never gets its close frame, so it is not waited for."""
    with suppress(RuntimeError):  # It has ended already.
        lifetime.reschedule(asyncio.get_running_loop().time() + GOODBYE_SECONDS)


class MemberConsumer(TableConsumer):
    def identify(self, room: Room, secret: str) -> Credential:
        return identity.require_credential(room, secret)


class ScreenConsumer(TableConsumer):
    """A television or tablet in the middle: the watcher's view, with no name and no say."""

    acts_as_member = False

    def identify(self, room: Room, secret: str) -> Credential | None:
        identity.require_open_door(room, secret)
        return identity.find_credential(room, secret)
