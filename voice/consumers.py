"""The voice socket. It carries who is in voice, how to reach them, and audio as a last resort."""

import asyncio
import logging
from contextlib import AsyncExitStack, suppress
from functools import partial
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
from rooms.live.viewer import FLOODING, SEND_NOW, Viewer
from rooms.models import Mode
from voice import audio, ice, messages, refusals
from voice.call import Call, Line, connected

logger = logging.getLogger(__name__)


class VoiceConsumer(AsyncWebsocketConsumer):
    # The room's sockets share one channel, so a socket outlives a fault in the layer.
    channel_layer_alias = "none"

    call: Call
    line: Line
    _asked_for_fallback = False
    _frames_read = 0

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
            for delivery in (self._deliver(), self._deliver_audio()):
                self._cleanup.callback(asyncio.create_task(delivery).cancel)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        viewer = self.line.viewer
        if viewer.closing:
            return
        bucket = self.call.buckets[self.line.member]
        if not bucket.take():
            viewer.refuse(refusals.too_fast())
            viewer.close(FLOODING)
            return
        try:
            if bytes_data is not None and self._asked_for_fallback:
                is_part_of_stream = self._take_audio(bytes_data)
            else:
                is_part_of_stream = self._take_message(messages.parse(text_data))
        except Refusal as refusal:
            viewer.refuse(refusal)
        else:
            if is_part_of_stream:
                bucket.refund(1)

    async def _admit(self) -> None:
        hub = current_hub()
        handshake = Handshake.read(self.scope)
        room = await hub.database.read(handshake.find_room)
        credential = await hub.database.read(identity.require_credential, room, handshake.secret)
        if room.mode != Mode.DOOR:
            raise refusals.no_voice()
        self.line = Line(Viewer(credential, handshake.language), credential.member_id)
        self.line.viewer.on_closing = self._end_soon
        extensions: dict[str, Any] = self.scope.get("extensions") or {}
        if SEND_NOW in extensions:
            self.line.viewer.send_now = extensions[SEND_NOW]["send"]
            self.line.downlink.write = partial(extensions[SEND_NOW]["send"], binary=True)
        table = await self._cleanup.enter_async_context(hub.table(room.pk))
        self.call = await self._cleanup.enter_async_context(connected(table, self.line))

    def _end_soon(self) -> None:
        """A client that does not read never gets its close frame, and must not keep its place."""
        with suppress(RuntimeError):  # It has ended already.
            self._lifetime.reschedule(asyncio.get_running_loop().time() + GOODBYE_SECONDS)

    def _take_audio(self, frame: bytes) -> bool:
        """False if it came faster than anyone speaks, and so was dropped."""
        self._require_fallback()
        if len(frame) != audio.FRAME_BYTES:
            raise refusals.bad_frame(len(frame))
        self._frames_read += 1
        if self._frames_read % audio.ACK_EVERY == 0:
            self.line.viewer.send({"type": "ack", "frames": self._frames_read})
        if in_time := self.call.audio_buckets[self.line.member].take():
            self.call.pass_on(self.line, frame)
        return in_time

    def _take_message(self, message: messages.Incoming) -> bool:
        """True if it acknowledges audio, which a listener to many must do often."""
        match message:
            case messages.Ack():
                return self.line.downlink.acknowledge(message.frames)
            case messages.Join():
                self.call.join(self.line, message)
                self._asked_for_fallback = message.fallback
                self._send_ice()
            case messages.Listen():
                self._require_fallback()
                self.call.listen(self.line, message)
            case messages.Sofa():
                self.call.sit(self.line, message)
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
        return False

    def _require_fallback(self) -> None:
        if not settings.MANDLI_VOICE.fallback:
            raise refusals.no_fallback()

    def _send_ice(self) -> None:
        self._ice_sent_at = clock.now()
        message = ice.ice_message(settings.MANDLI_VOICE, self.line.member, self._ice_sent_at)
        self.line.viewer.send(message)

    async def _deliver(self) -> None:
        # Each server raises its own error for a socket that has gone. A disconnect follows.
        with suppress(Exception):
            await self.line.viewer.keep_delivering(self.send, self.close)

    async def _deliver_audio(self) -> None:
        with suppress(Exception):
            await self.line.downlink.keep_delivering(lambda frame: self.send(bytes_data=frame))
