"""One room's voice messages, to and from the channel layer.

Events go out in order, and are lost while the layer is down: claims are repeated at every beat,
and browsers dial again. Audio waits apart from the rest, and only briefly. What an event says
is never logged.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from channels.layers import get_channel_layer

from game.contract import Json
from rooms.live.loops import keep_running
from rooms.live.pubsub import LAYER_TIMEOUT

logger = logging.getLogger(__name__)

MOST_UNSENT: Final = 1000
MOST_UNSENT_AUDIO: Final = 64
AUDIO_IS_LATE_SECONDS: Final = 0.2
RETRY_SECONDS: Final = 1


class CallPubSub:
    def __init__(self, room_id: int, on_event: Callable[[Json], None]) -> None:
        layer = get_channel_layer()
        assert layer is not None, "settings always configure a layer"
        self.channel = ""
        self._layer = layer
        self._group = f"voice-{room_id}"
        self._on_event = on_event
        self._outbox: asyncio.Queue[tuple[str | None, Json]] = asyncio.Queue(MOST_UNSENT)
        self._audio: asyncio.Queue[tuple[float, str, Json]] = asyncio.Queue(MOST_UNSENT_AUDIO)
        self._failing = False
        self._running = asyncio.create_task(self._run())

    def post(self, event: Json, to: str | None = None) -> None:
        """Send to one process's channel, or to all that serve the room, this one included."""
        with suppress(asyncio.QueueFull):
            self._outbox.put_nowait((to, event))

    def post_audio(self, event: Json, to: str) -> None:
        late_at = asyncio.get_running_loop().time() + AUDIO_IS_LATE_SECONDS
        with suppress(asyncio.QueueFull):
            self._audio.put_nowait((late_at, to, event))

    async def close(self) -> None:
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._outbox.join(), LAYER_TIMEOUT)
            if self.channel:
                with suppress(Exception):
                    leaving = self._layer.group_discard(self._group, self.channel)
                    await asyncio.wait_for(leaving, LAYER_TIMEOUT)
        finally:
            self._running.cancel()

    async def _run(self) -> None:
        while not await self._subscribe():  # noqa: ASYNC110 (Redis does not say when it is back)
            await asyncio.sleep(RETRY_SECONDS)
        loops = (self._keep_receiving, self._keep_sending, self._keep_streaming)
        await asyncio.gather(*map(keep_running, loops))

    async def _subscribe(self) -> bool:
        try:
            async with asyncio.timeout(LAYER_TIMEOUT):
                self.channel = self.channel or await self._layer.new_channel()
                await self._layer.group_add(self._group, self.channel)
        except Exception as failure:
            self._report(failure)
            return False
        return True

    async def _keep_receiving(self) -> None:
        while True:
            event = await self._layer.receive(self.channel)
            try:
                self._on_event(event)
            except Exception as failure:
                # Perhaps from another release, during an upgrade. The next may be readable.
                logger.error("A voice message was not understood: %s", type(failure).__name__)

    async def _keep_sending(self) -> None:
        while True:
            to, event = await self._outbox.get()
            await self._send(event, to)
            self._outbox.task_done()
            # The in-memory layer never yields, and holds only 100 unread messages.
            await asyncio.sleep(0)

    async def _keep_streaming(self) -> None:
        while True:
            late_at, to, event = await self._audio.get()
            if asyncio.get_running_loop().time() < late_at:
                await self._send(event, to)

    async def _send(self, event: Json, to: str | None) -> None:
        send = self._layer.send if to else self._layer.group_send
        try:
            async with asyncio.timeout(LAYER_TIMEOUT):
                await send(to or self._group, event | {"origin": self.channel})
        except Exception as failure:
            self._report(failure)
        else:
            self._failing = False

    def _report(self, failure: Exception) -> None:
        if not self._failing:
            logger.warning("Voice cannot use the channel layer: %s", type(failure).__name__)
        self._failing = True
