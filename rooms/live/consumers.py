"""The sockets of a room's table: a member's, and a big screen's."""

from typing import Final

from django.conf import settings

from game.refusal import Refusal
from rooms.limits import allowance
from rooms.limits.token_bucket import TokenBucket
from rooms.live import commands, messages
from rooms.live.base_consumer import RoomConsumer
from rooms.live.viewer import FLOODING
from rooms.models import Credential, Room
from rooms.people import identity, screen_passes

BURST_SECONDS: Final = 5
REFUSALS_BEFORE_CLOSING: Final = 200
COST_OF_A_LEGAL_MOVE: Final = 0.1
"""In messages, so that a program can play quickly without being taken for a flood."""

_PRICES: Final = {messages.Ping: 0, messages.Act: allowance.MOVE, messages.Start: allowance.DEAL}


class TableConsumer(RoomConsumer):
    close_codes = RoomConsumer.close_codes | {"too_many_sockets": FLOODING}

    async def enter(self) -> None:
        rate = settings.MANDLI_LIMITS["messages"]
        self._message_limit = TokenBucket(burst=BURST_SECONDS * rate, seconds_each=1 / rate)
        self._refusal_limit = TokenBucket(burst=REFUSALS_BEFORE_CLOSING, seconds_each=1)
        if self.handshake.is_reading:
            self.viewer.browser = None
        self.cleanup.callback(self.room.presence.release, self.viewer)
        await self.room.presence.admit(self.viewer, self.accept)

    async def handle(self, text: str | None, data: bytes | None) -> None:
        if not self._message_limit.take():
            if not self._refusal_limit.take():
                self.viewer.close(FLOODING)
            raise Refusal("too_fast", "Slow down a little.")
        message, fields = messages.parse(text)
        allowance.charge(_PRICES.get(type(message), allowance.CHANGE))
        await commands.carry_out(self.room, self.viewer, message, fields)
        if isinstance(message, messages.Act):
            self._message_limit.refund(1 - COST_OF_A_LEGAL_MOVE)


class MemberConsumer(TableConsumer):
    """A member's own phone or program."""


class ScreenConsumer(TableConsumer):
    """A television or tablet in the middle: the watcher's view, with no name and no say."""

    acts_as_member = False

    def identify(self, room: Room, secret: str) -> Credential | None:
        screen_passes.require_entry(room, secret, self.handshake.screen_pass)
        return identity.find_credential(room, secret)
