import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Final

from django.utils import translation

from game.refusal import Refusal
from rooms.limits import allowance
from rooms.live import metrics
from rooms.live.outgoing import ErrorMessage
from rooms.models import Credential
from rooms.play.wire import Message, encode
from rooms.text.wording import explain

MOST_UNSENT_BYTES: Final = 512 * 1024
REMOVED: Final = 4403
TOO_SLOW: Final = 4408
FLOODING: Final = 4429
UNAVAILABLE: Final = 4503

SEND_NOW: Final = "mandli.send_now"
"""An ASGI extension of Mandli's Daphne: `send` writes a frame at once, or returns False.

The frame is text, unless `binary=True` is given. Waking a task for each frame would cost as much
as the rest of the move. `ping` sends a WebSocket ping, and calls back at the pong.
"""


class Viewer:
    """One socket at a table. Its outbox means that a slow phone never holds up the others."""

    def __init__(
        self, credential: Credential | None, language: str, as_member: bool = True
    ) -> None:
        """A big screen is no member, even when a member's credential let it in."""
        self.credential = credential.pk if credential else None
        self.member = credential.member_id if credential and as_member else None
        self.browser = self.credential if as_member else None
        """The browser that may be shown cards here. A page of records has none."""

        self.hand_shown: int | None = None
        self.payer = allowance.payer.get()
        self.round_number = 0
        self.events_sent = 0
        self.on_closing: Callable[[], None] = lambda: None
        self.send_now: Callable[..., bool] | None = None
        self.ping: Callable[[Callable[[], object]], object] = lambda on_pong: on_pong()
        self._language = language
        self._outbox: deque[bytes] = deque()
        self._unsent = 0
        self._close_code = 0
        self._posted = asyncio.Event()

    @property
    def closing(self) -> bool:
        return self._close_code != 0

    def send(self, message: Message) -> None:
        self.send_encoded(encode(message))

    def send_encoded(self, frame: bytes) -> None:
        if self._unsent > MOST_UNSENT_BYTES:
            self._outbox.clear()
            self.close(TOO_SLOW)
        if self._close_code:
            return
        allowance.charge(allowance.FRAME)
        if self._unsent or not (self.send_now and self.send_now(frame)):
            self._outbox.append(frame)
            self._unsent += len(frame)
            self._posted.set()

    def refuse(self, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        with translation.override(self._language):
            self.send(ErrorMessage(**explain(refusal)))

    def close(self, code: int) -> None:
        if not self._close_code:
            self._close_code = code
            self._posted.set()
            self.on_closing()

    async def keep_delivering(
        self, send: Callable[[str], Awaitable[None]], close: Callable[[int], Awaitable[None]]
    ) -> None:
        while self._outbox or not self._close_code:
            if self._outbox:
                await send((frame := self._outbox.popleft()).decode())
                self._unsent -= len(frame)
            else:
                self._posted.clear()
                await self._posted.wait()
        await close(self._close_code)
