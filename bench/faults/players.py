"""Programs that play Bluff through any fault, and hand all that they are shown to a witness."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Final

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from bench.faults.witness import Witness
from game.contract import Json

TURN_SECONDS: Final = 5
SILENCE_SECONDS: Final = 2
"""After this long a player pings, and after as long again it tries the other server."""

DAWDLES: Final = 0.002
"""How often a player answers at the very end of its turn, to race its own time-out."""


@dataclass
class Player:
    witness: Witness
    ports: list[int]
    code: str
    member: int
    token: str
    chance: Random
    room: Json = field(default_factory=dict)
    round: Json = field(default_factory=dict)
    _dawdling: dict[str, float] = field(default_factory=dict)

    async def play(self) -> None:
        headers = {"Authorization": f"Bearer {self.token}"}
        while True:
            url = f"ws://127.0.0.1:{self.chance.choice(self.ports)}/ws/rooms/{self.code}/"
            with suppress(OSError, WebSocketException):
                socket = await connect(
                    url, additional_headers=headers, proxy=None, open_timeout=4, ping_interval=None
                )
                try:
                    await self._play_on(socket)
                finally:
                    socket.transport.abort()
            await asyncio.sleep(self.chance.uniform(0.2, 0.6))

    async def _play_on(self, socket: ClientConnection) -> None:
        loop, pinged = asyncio.get_running_loop(), False
        self.room, self.round = {}, {}
        while True:
            wake_at = self._dawdling.get((self.round.get("prompt") or {}).get("id", ""), 0)
            is_dawdling = 0 < wake_at - loop.time() < SILENCE_SECONDS
            try:
                async with asyncio.timeout_at(
                    wake_at if is_dawdling else loop.time() + SILENCE_SECONDS
                ):
                    message = msgspec.json.decode(await socket.recv(decode=False))
            except TimeoutError:
                if pinged:
                    raise
                pinged = True
                await socket.send('{"type": "ping"}')
            else:
                pinged = False
                if not self._hear(message):
                    continue
            if answer := self._answer(loop.time()):
                await socket.send(msgspec.json.encode(answer), text=True)

    def _hear(self, message: Json) -> bool:
        """Whether there may be something to answer."""
        self.witness.saw(self.code, self.member, message)
        if message["type"] == "room":
            self.room = message
            return not self.round or bool(self.round["over"])
        if message["type"] == "round":
            self.round = message
        return bool(message["type"] == "round")

    def _answer(self, now: float) -> Json | None:
        shown = self.round
        if not shown or shown["over"]:
            hosts = self.room.get("host") == self.member
            return {"type": "start"} if hosts else None
        if not (prompt := shown["prompt"]):
            return None
        if prompt["id"] not in self._dawdling:
            late = now + (shown["ms_left"] or 0) / 1000 + self.chance.uniform(-0.02, 0.02)
            self._dawdling = {prompt["id"]: late if self.chance.random() < DAWDLES else 0}
        if now < self._dawdling[prompt["id"]]:
            return None
        return {"type": "act", "prompt": prompt["id"], **self._move(shown, prompt["actions"])}

    def _move(self, shown: Json, actions: list[str]) -> Json:
        if "call" in actions and self.chance.random() < 0.15:
            return {"action": "call"}
        if "play" not in actions or ("pass" in actions and self.chance.random() < 0.2):
            return {"action": "pass"}
        cards = shown["hand"][: self.chance.randint(1, 4)]
        return {"action": "play", "cards": cards, "rank": shown["rank"] or cards[0][:-1]}
