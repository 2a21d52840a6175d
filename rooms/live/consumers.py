"""A room's sockets."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error

from game.refusal import Refusal
from rooms import identity
from rooms.live import commands, messages
from rooms.live.handshake import Handshake
from rooms.live.hub import current_hub
from rooms.live.table import Table
from rooms.live.viewer import Viewer
from rooms.models import Credential, Room

logger = logging.getLogger(__name__)


class TableConsumer(AsyncWebsocketConsumer):
    # No channel for each socket: the table sends to its viewers directly.
    channel_layer_alias = "none"

    table: Table
    viewer: Viewer

    def identify(self, room: Room, secret: str) -> Credential | None:
        """What this socket acts with. Raises `Refusal` to turn it away."""
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Unlike `disconnect`, this also cleans up after an exception.
        async with AsyncExitStack() as self._cleanup:
            await super().__call__(scope, receive, send)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first hop to a thread that all sockets share, to close connections
        # that these consumers never open.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        hub = current_hub()
        try:
            handshake = Handshake.read(self.scope)
            room = await hub.database.read(identity.find_room, handshake.code)
            credential = await hub.database.read(self.identify, room, handshake.secret)
            self.viewer = Viewer(credential, handshake.language)
            self.table = await self._cleanup.enter_async_context(hub.table(room.pk))
            self._cleanup.push_async_callback(self._release)
            await self.table.admit(self.viewer, self.accept)
        except Refusal:
            await self.close()
        except Error:
            logger.exception("A socket could not be admitted")
            await self.close()
        else:
            delivery = asyncio.create_task(self._deliver())
            self._cleanup.callback(delivery.cancel)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.viewer.closing:
            return
        try:
            await commands.carry_out(self.table, self.viewer, *messages.parse(text_data))
        except Refusal as refusal:
            self.viewer.refuse(refusal)
        except Error:
            logger.exception("Room %s could not be written", self.table.room_id)
            self.viewer.refuse(Refusal("not_saved", "That could not be saved. Try again."))

    async def _deliver(self) -> None:
        # Each server raises its own error for a socket that has gone. A disconnect follows.
        with suppress(Exception):
            await self.viewer.keep_delivering(self.send, self.close)

    async def _release(self) -> None:
        # A cancelled consumer means the server is stopping: its presence will expire.
        task = asyncio.current_task()
        if task and task.cancelling():
            self.table.audience.discard(self.viewer)
            self.table.presence_recorded = False
            return
        try:
            await self.table.release(self.viewer)
        except Error:
            logger.exception("Room %s could not record a goodbye yet", self.table.room_id)


class MemberConsumer(TableConsumer):
    def identify(self, room: Room, secret: str) -> Credential:
        return identity.require_credential(room, secret)


class ScreenConsumer(TableConsumer):
    """A television or tablet in the middle: the watcher's view, with no name and no say."""

    def identify(self, room: Room, secret: str) -> None:
        identity.require_open_door(room, secret)
