"""The voice socket. It carries who is in voice and how to reach them, and never any audio."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from typing import Any, assert_never

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error

from game.refusal import Refusal
from rooms import clock, identity
from rooms.live.consumers import GOODBYE_SECONDS
from rooms.live.handshake import Handshake
from rooms.live.hub import current_hub
from rooms.live.viewer import FLOODING, Viewer
from rooms.models import Mode
from voice import ice, messages, refusals
from voice.call import Call, Line, connected

logger = logging.getLogger(__name__)


class VoiceConsumer(AsyncWebsocketConsumer):
    # The room's sockets share one channel, so a socket outlives a fault in the layer.
    channel_layer_alias = "none"

    call: Call
    line: Line

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        async with AsyncExitStack() as self._cleanup:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._lifetime:
                    await super().__call__(scope, receive, send)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # As for a table's sockets: no hop to Channels' shared thread.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        try:
            await self._admit()
        except Refusal:
            await self.close()
        except Error:
            logger.exception("A voice socket could not be admitted")
            await self.close()
        else:
            await self.accept()
            self._cleanup.callback(asyncio.create_task(self._deliver()).cancel)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        viewer = self.line.viewer
        if viewer.closing:
            return
        if not self.call.allowances[self.line.member].take():
            viewer.refuse(refusals.too_fast())
            viewer.close(FLOODING)
            return
        try:
            self._carry_out(messages.parse(text_data))
        except Refusal as refusal:
            viewer.refuse(refusal)

    async def _admit(self) -> None:
        hub = current_hub()
        handshake = Handshake.read(self.scope)
        room = await hub.database.read(handshake.find_room)
        credential = await hub.database.read(identity.require_credential, room, handshake.secret)
        if room.mode != Mode.DOOR:
            raise refusals.no_voice()
        self.line = Line(Viewer(credential, handshake.language), credential.member_id)
        self.line.viewer.on_closing = self._end_soon
        table = await self._cleanup.enter_async_context(hub.table(room.pk))
        self.call = await self._cleanup.enter_async_context(connected(table, self.line))

    def _end_soon(self) -> None:
        """A client that does not read never gets its close frame, and must not keep its place."""
        with suppress(RuntimeError):  # It has ended already.
            self._lifetime.reschedule(asyncio.get_running_loop().time() + GOODBYE_SECONDS)

    def _carry_out(self, message: messages.Incoming) -> None:
        match message:
            case messages.Join():
                self.call.join(self.line, message.tab, message.mic)
                self._send_ice()
            case messages.Mic():
                self.call.set_mic(self.line, message.mic)
            case messages.Signal():
                self.call.signal(self.line, message)
            case messages.Leave():
                self.call.leave(self.line)
            case messages.Ping():
                if self.line.claim and clock.now() >= self._ice_sent_at + ice.RENEW_AFTER:
                    self._send_ice()
                self.line.viewer.send({"type": "pong"})
            case _:
                assert_never(message)

    def _send_ice(self) -> None:
        self._ice_sent_at = clock.now()
        message = ice.ice_message(settings.MANDLI_VOICE, self.line.member, self._ice_sent_at)
        self.line.viewer.send(message)

    async def _deliver(self) -> None:
        # Each server raises its own error for a socket that has gone. A disconnect follows.
        with suppress(Exception):
            await self.line.viewer.keep_delivering(self.send, self.close)
