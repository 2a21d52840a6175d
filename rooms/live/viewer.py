import asyncio
from collections.abc import Awaitable, Callable
from typing import Final

import msgspec
from django.utils import translation

from game.contract import Json
from game.refusal import Refusal
from rooms.models import Credential
from rooms.wording import explain

MOST_UNSENT: Final = 1000
REMOVED: Final = 4403
TOO_SLOW: Final = 4408


class Viewer:
    """One socket at a table. Its outbox means that a slow phone never holds up the others."""

    def __init__(self, credential: Credential | None, language: str) -> None:
        """A big screen has no credential, and is no member."""
        self.credential = credential.pk if credential else None
        self.member = credential.member_id if credential else None
        self.round_number = 0
        self.events_sent = 0
        self._language = language
        self._outbox: asyncio.Queue[str | int] = asyncio.Queue()
        self.closing = False

    def send(self, message: Json) -> None:
        if self._outbox.qsize() >= MOST_UNSENT:
            self.close(TOO_SLOW)
        if not self.closing:
            self._outbox.put_nowait(msgspec.json.encode(message).decode())

    def refuse(self, refusal: Refusal) -> None:
        with translation.override(self._language):
            self.send({"type": "error", **explain(refusal)})

    def close(self, code: int) -> None:
        if not self.closing:
            self.closing = True
            self._outbox.put_nowait(code)

    async def keep_delivering(
        self, send: Callable[[str], Awaitable[None]], close: Callable[[int], Awaitable[None]]
    ) -> None:
        while isinstance(item := await self._outbox.get(), str):
            await send(item)
        await close(item)
