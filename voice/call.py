"""A room's voice as one process sees it: its own sockets, and what the other processes say."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Final

from django.conf import settings

from game.contract import Json
from game.refusal import Refusal
from rooms import clock
from rooms.changes import presence
from rooms.live.allowance import Allowance
from rooms.live.table import Table
from rooms.live.viewer import REMOVED, Viewer
from voice import refusals
from voice.elsewhere import Elsewhere
from voice.messages import MicState, Signal
from voice.places import MOST_CALLERS, Claim, allot
from voice.standing import Standing
from voice.trunk import Trunk

BEAT_SECONDS: Final = 2

_calls: dict[Table, "Call"] = {}


@dataclass(eq=False, slots=True)
class Line:
    """One voice socket. It is told who is in voice whether or not it has a claim itself."""

    viewer: Viewer
    member: int
    claim: Claim | None = None
    roster: Json | None = None


@asynccontextmanager
async def connected(table: Table, line: Line) -> AsyncIterator["Call"]:
    """The call that this process's voice sockets share for a room, kept while any is open."""

    def review() -> None:
        if table in _calls:
            _calls[table].review()

    # Just after the table's own work, so that no fault in voice can reach the game.
    def review_soon() -> None:
        asyncio.get_running_loop().call_soon(review)

    async with table.observed(review_soon):
        if table not in _calls:
            _calls[table] = Call(table)
        call = _calls[table]
        call.admit(line)
        try:
            call.review()
            yield call
        finally:
            call.disconnect(line)
            if not call.lines:
                del _calls[table]
                await call.close()


class Call:
    def __init__(self, table: Table) -> None:
        self.lines: set[Line] = set()
        # Dialling eleven people takes about 200 messages.
        self.allowances: defaultdict[int, Allowance] = defaultdict(
            lambda: Allowance(burst=600, seconds_each=0.05)
        )
        self._table = table
        self._places: dict[int, Claim] = {}
        self._elsewhere = Elsewhere()
        self._trunk = Trunk(table.room_id, self._read)
        self._beating = asyncio.create_task(self._keep_beating())
        self._tell_claims("hello")

    def admit(self, line: Line) -> None:
        own = sum(each.member == line.member for each in self.lines)
        if own >= settings.MANDLI_LIMITS["own_sockets"]:
            raise presence.too_many_sockets()
        self.lines.add(line)

    def join(self, line: Line, tab: str, mic: MicState) -> None:
        # Later than every known claim, even if another machine's clock is ahead.
        since = max([clock.now().timestamp(), *(each.since + 0.001 for each in self._claims())])
        claim = Claim(since, line.member, tab, mic)
        if line.member not in allot([*self._claims(), claim], Standing.at(self._table).players):
            raise refusals.full()
        self._change(line, claim)

    def set_mic(self, line: Line, mic: MicState) -> None:
        if line.claim is None:
            raise refusals.not_in_voice()
        self._change(line, line.claim._replace(mic=mic))

    def leave(self, line: Line) -> None:
        self._hang_up(line)
        self.review()

    def disconnect(self, line: Line) -> None:
        """Unlike leaving, this lets the others keep their audio while the socket comes back."""
        self.lines.discard(line)
        if line.claim:
            self._change(line, None)

    def signal(self, line: Line, signal: Signal) -> None:
        if line.claim is None:
            raise refusals.not_in_voice()
        if signal.to == line.member or (place := self._places.get(signal.to)) is None:
            raise refusals.no_such_caller()
        stamp = {"type": "signal", "from": line.member, "tab": line.claim.tab}
        message = stamp | {"step": signal.step, "attempt": signal.attempt, "body": signal.body}
        channel = self._elsewhere.channel_of(place) or self._trunk.channel
        self._trunk.post({"type": "signal", "to": signal.to, "message": message}, channel)

    def review(self) -> None:
        """Apply the room's rules to the claims, and tell each socket what has changed."""
        standing = Standing.at(self._table)
        for line in self.lines:
            shut_out = self._table.room.shuts_out(line.viewer.credential)
            if refusal := shut_out or (None if standing.has_voice else refusals.no_voice()):
                self._send_away(line, refusal)
                line.viewer.close(REMOVED)
        claims = (claim for claim in self._claims() if claim.member in standing.members)
        self._places = allot(claims, standing.players)
        for line in self.lines:
            if line.claim and line.member not in self._places:
                self._send_away(line, refusals.full())
            elif line.claim and line.claim != self._places[line.member]:
                line.claim = None
                line.viewer.refuse(refusals.moved())
                self._tell_claims()
        self._show_roster(standing)

    async def close(self) -> None:
        self._beating.cancel()
        await self._trunk.close()

    def _claims(self) -> list[Claim]:
        return [*self._elsewhere, *(line.claim for line in self.lines if line.claim)]

    def _change(self, line: Line, claim: Claim | None) -> None:
        line.claim = claim
        self._tell_claims()
        self.review()

    def _send_away(self, line: Line, refusal: Refusal) -> None:
        line.viewer.refuse(refusal)
        self._hang_up(line)

    def _hang_up(self, line: Line) -> None:
        if claim := line.claim:
            line.claim = None
            self._tell_claims()
            message = {"type": "left", "member": claim.member, "tab": claim.tab}
            self._trunk.post({"type": "left", "message": message})

    def _show_roster(self, standing: Standing) -> None:
        callers = [
            {
                "member": member,
                "tab": claim.tab,
                "mic": claim.mic if standing.may_speak(member) else "listening",
                "may_speak": standing.may_speak(member),
            }
            for member, claim in self._places.items()
        ]
        shared = {"type": "roster", "limit": MOST_CALLERS, "callers": callers}
        for line in self.lines:
            roster = shared | {"may_speak": standing.may_speak(line.member)}
            if roster != line.roster:
                line.roster = roster
                line.viewer.send(roster)

    def _tell_claims(self, occasion: str = "claims") -> None:
        claims = [list(line.claim) for line in self.lines if line.claim]
        self._trunk.post({"type": occasion, "claims": claims})

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            if self._claims():
                self._tell_claims("beat")

    def _read(self, letter: Json) -> None:
        match letter["type"]:
            case "signal":
                for line in self.lines:
                    addressed = line.claim and line.member == letter["to"]
                    if addressed and letter["message"]["from"] in self._places:
                        line.viewer.send(letter["message"])
            case "left":
                for line in self.lines:
                    line.viewer.send(letter["message"])
            case occasion if letter["origin"] != self._trunk.channel:
                self._elsewhere.record(letter["origin"], map(Claim._make, letter["claims"]))
                if occasion == "hello":
                    self._tell_claims()
                self.review()
            case "beat":
                # Time is counted in this process's own echoes, so it stands still while the
                # layer is down, and nobody is dropped for a silence that is not theirs.
                self._elsewhere.age()
                self.review()
