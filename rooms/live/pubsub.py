"""Notifying other processes of what happens in a room, through the channel layer.

A notification gives a room's revision and may be lost: its receiver reads the database, and every
process also checks its rooms at each beat. Reactions and typed words travel in it whole.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final
from uuid import UUID

import msgspec
from channels.layers import BaseChannelLayer, get_channel_layer
from django.conf import settings

from game.contract import Json
from rooms.live import metrics
from rooms.live.outgoing import ChatLine, Relayed
from rooms.live.sync import Revision

logger = logging.getLogger(__name__)

# This name, and the keys of a notification, are shared with older processes during an upgrade.
GROUP: Final = "rooms"
LAYER_TIMEOUT: Final = 2


async def announce(room_id: int, revision: Revision) -> None:
    """Notify every process of a change made outside any table, such as a join."""
    await _publish({"origin": "", "revisions": [[room_id, *revision]], "relayed": []})


class PubSub:
    def __init__(
        self,
        process: UUID,
        on_revision: Callable[[int, Revision], None],
        on_relayed: Callable[[int, Relayed], None],
        on_probe: Callable[[int], None],
    ) -> None:
        self._origin = process.hex
        self._on_revision = on_revision
        self._on_relayed = on_relayed
        self._on_probe = on_probe
        self._probes: set[int] = set()
        self._revisions: dict[int, Revision] = {}
        self._relayed: list[tuple[int, Json]] = []
        self._chat: list[tuple[int, Json]] = []
        self._pending = asyncio.Event()
        self._channel: str | None = None
        self._subscribed = asyncio.Event()

    def notify(self, room_id: int, revision: Revision) -> None:
        # The in-memory layer has no other process to tell.
        if settings.REDIS_URL:
            self._revisions[room_id] = revision
            self._pending.set()

    def relay(self, room_id: int, message: Relayed) -> None:
        """Relay a public message that is never stored, such as a reaction."""
        # Chat has a key of its own, because an older process fails on a message that it lacks.
        waiting = self._chat if isinstance(message, ChatLine) else self._relayed
        waiting.append((room_id, msgspec.to_builtins(message)))
        self._pending.set()

    def ask_for_probe(self, room_id: int) -> None:
        """Have other processes drop a full room's dead sockets."""
        self._probes.add(room_id)
        self._pending.set()

    async def subscribe(self) -> None:
        """Safe to repeat, and needs repeating: layers let group membership expire."""
        try:
            async with asyncio.timeout(LAYER_TIMEOUT):
                self._channel = self._channel or await _layer().new_channel()
                await _layer().group_add(GROUP, self._channel)
        except Exception as failure:
            logger.warning("Cannot listen for other processes: %s", failure)
        else:
            self._subscribed.set()

    async def keep_receiving(self) -> None:
        await self._subscribed.wait()
        assert self._channel is not None
        while True:
            notification = await _layer().receive(self._channel)
            with _passed_over_if_bad():
                self._read(notification)

    async def keep_sending(self) -> None:
        """One publish for all rooms at a time: one for each room costs more than the move."""
        while True:
            await self._pending.wait()
            self._pending.clear()
            revisions = [[room_id, *revision] for room_id, revision in self._revisions.items()]
            notification = {
                "revisions": revisions,
                "relayed": self._relayed,
                "probes": list(self._probes),
            }
            notification["chat"] = self._chat
            self._revisions, self._relayed, self._chat, self._probes = {}, [], [], set()
            await _publish({"origin": self._origin, **notification})

    def _read(self, notification: Json) -> None:
        """It speaks for many rooms, so a bad part spoils no other."""
        if notification["origin"] == self._origin:
            return
        for revision in notification["revisions"]:
            with _passed_over_if_bad():
                room_id, version, seq = msgspec.convert(revision, tuple[int, int, int])
                self._on_revision(room_id, Revision(version, seq))
        for relayed in (*notification["relayed"], *notification.get("chat", ())):
            with _passed_over_if_bad():
                room_id, message = relayed
                self._on_relayed(room_id, msgspec.convert(message, Relayed))
        for room_id in notification.get("probes", ()):
            with _passed_over_if_bad():
                self._on_probe(room_id)


@contextmanager
def _passed_over_if_bad() -> Iterator[None]:
    try:
        yield
    except Exception as failure:
        # Perhaps from another release, during an upgrade. Its words are never logged.
        logger.error("A notification was not understood: %s", type(failure).__name__)


async def _publish(notification: Json) -> None:
    try:
        async with asyncio.timeout(LAYER_TIMEOUT):
            await _layer().group_send(GROUP, {"type": "notification", **notification})
    except Exception as failure:
        metrics.LOST_HINTS.inc()
        logger.debug("A notification was not sent: %s", failure)


def _layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    assert layer is not None, "settings always configure a layer"
    return layer
