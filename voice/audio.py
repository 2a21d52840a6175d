"""The voice socket's binary frames, and one listener's share of them.

The server never decodes audio. docs/voice.md gives the layout.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Final, NoReturn

FRAME_BYTES: Final = 428
RING_BYTES: Final = 5
"""A frame's time and loudness, which are all that a ring needs."""

ACK_EVERY: Final = 4
MOST_UNACKNOWLEDGED: Final = 16
"""Frames of one talker: about a second, which allows for a slow network's round trip."""


def from_member(member: int, frame: bytes) -> bytes:
    return member.to_bytes(8) + frame


class Downlink:
    """Sends one socket the audio that it keeps up with, and drops the rest.

    A write succeeds long after the client has stopped reading, because the kernel and any proxy
    buffer minutes of speech. So only the client's own count of frames shows that it keeps up.
    """

    def __init__(self) -> None:
        self.write: Callable[[bytes], bool] = self._hand_to_task
        """Takes a frame at once, or returns False."""

        self._unacknowledged: deque[int] = deque()
        self._acknowledged = 0
        self._handed: asyncio.Queue[bytes] = asyncio.Queue(MOST_UNACKNOWLEDGED)

    def send(self, talker: int, frame: bytes) -> None:
        keeps_up = self._unacknowledged.count(talker) < MOST_UNACKNOWLEDGED
        if keeps_up and self.write(from_member(talker, frame)):
            self._unacknowledged.append(talker)

    def acknowledge(self, frames: int) -> bool:
        """Note that the client has read this many in all. False if that is no news, or untrue."""
        if not 0 < frames - self._acknowledged <= len(self._unacknowledged):
            return False
        for _ in range(frames - self._acknowledged):
            self._unacknowledged.popleft()
        self._acknowledged = frames
        return True

    async def keep_delivering(self, send: Callable[[bytes], Awaitable[None]]) -> NoReturn:
        """For an ASGI server that has only the ordinary `send`."""
        while True:
            await send(await self._handed.get())

    def _hand_to_task(self, frame: bytes) -> bool:
        if self._handed.full():
            return False
        self._handed.put_nowait(frame)
        return True
