"""A room's voice as one process sees it: its own sockets, and what the other processes say."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Final

from django.conf import settings

from game.contract import Json
from game.refusal import Refusal
from rooms import clock
from rooms.changes import presence
from rooms.live.table import Table
from rooms.live.token_bucket import TokenBucket
from rooms.live.viewer import REMOVED, Viewer
from voice import audio, refusals, routes, sofas
from voice.messages import Join, Listen, MicState, Signal, Sofa
from voice.permissions import Permissions
from voice.places import Claim, allot
from voice.pubsub import CallPubSub
from voice.remote_claims import RemoteClaims
from voice.roster import Roster

BEAT_SECONDS: Final = 2

_calls: dict[Table, "Call"] = {}


@dataclass(eq=False, slots=True)
class Line:
    """One voice socket. It is told who is in voice whether or not it has a claim itself."""

    viewer: Viewer
    member: int
    claim: Claim | None = None
    roster: Json | None = None
    downlink: audio.Downlink = field(default_factory=audio.Downlink)

    def require_claim(self) -> Claim:
        if self.claim is None:
            raise refusals.not_in_voice()
        return self.claim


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
        self.buckets: defaultdict[int, TokenBucket] = defaultdict(
            lambda: TokenBucket(burst=600, seconds_each=0.05)
        )
        # A little over the pace of speech, so that a phone's fast clock loses nothing.
        self.audio_buckets: defaultdict[int, TokenBucket] = defaultdict(
            lambda: TokenBucket(burst=2 * audio.MOST_UNACKNOWLEDGED, seconds_each=0.05)
        )
        self._table = table
        self._routes: routes.Routes = {}
        self._places: dict[int, Claim] = {}
        self._remote_claims = RemoteClaims()
        self._pubsub = CallPubSub(table.room_id, self._read)
        self._beating = asyncio.create_task(self._keep_beating())
        self._tell_claims("hello")

    def admit(self, line: Line) -> None:
        own = sum(each.member == line.member for each in self.lines)
        if own >= settings.MANDLI_LIMITS["own_sockets"]:
            raise presence.too_many_sockets()
        self.lines.add(line)

    def join(self, line: Line, join: Join) -> None:
        since, sofa = self._next_moment(), join.sofa or ""
        fallback = join.fallback and settings.MANDLI_VOICE.fallback
        claim = Claim(since, line.member, join.tab, join.mic, fallback, sofa=sofa)
        claim = claim._replace(screen=join.screen)
        # A phone that comes back must not take the job from the one that stood in for it.
        is_free = self._other_carrier(line, sofa) is None
        if join.carry and (is_free or (join.screen and self._may_take_over(line, sofa))):
            claim = claim._replace(carrying_since=since)
        if line.member not in allot([*self._claims(), claim], Permissions.at(self._table).players):
            raise refusals.full()
        self._change(line, claim)

    def set_mic(self, line: Line, mic: MicState) -> None:
        self._change(line, line.require_claim()._replace(mic=mic))

    def sit(self, line: Line, wish: Sofa) -> None:
        claim = line.require_claim()
        if wish.carry and not self._may_take_over(line, wish.sofa):
            raise refusals.watcher_cannot_carry()
        since = self._next_moment() if wish.carry else 0
        self._change(line, claim._replace(sofa=wish.sofa, carrying_since=since))

    def listen(self, line: Line, wish: Listen) -> None:
        claim = line.require_claim()
        if not claim.fallback:
            raise refusals.fallback_not_asked_for()
        self._change(line, claim._replace(sound_of=wish.sound_of, ring_of=wish.ring_of))

    def pass_on(self, line: Line, frame: bytes) -> None:
        """Send a talker's frame to its listeners here, and once to each process that has others."""
        if line.claim is None:
            return
        self._play(line.member, frame)
        listeners = self._routes.get(line.member, {})
        for channel in {self._remote_claims.channel_of(self._places[each]) for each in listeners}:
            if channel:
                letter = {"type": "audio", "from": line.member, "frame": frame}
                self._pubsub.post_audio(letter, channel)

    def leave(self, line: Line) -> None:
        self._hang_up(line)
        self.review()

    def disconnect(self, line: Line) -> None:
        """Unlike leaving, this lets the others keep their audio while the socket comes back."""
        self.lines.discard(line)
        if line.claim:
            self._change(line, None)

    def signal(self, line: Line, signal: Signal) -> None:
        claim = line.require_claim()
        if signal.to == line.member or (place := self._places.get(signal.to)) is None:
            raise refusals.no_such_caller()
        stamp = {"type": "signal", "from": line.member, "tab": claim.tab}
        message = stamp | {"step": signal.step, "attempt": signal.attempt, "body": signal.body}
        channel = self._remote_claims.channel_of(place) or self._pubsub.channel
        self._pubsub.post({"type": "signal", "to": signal.to, "message": message}, channel)

    def review(self) -> None:
        """Apply the room's rules to the claims, and tell each socket what has changed."""
        permissions = Permissions.at(self._table)
        for line in self.lines:
            shut_out = self._table.room.shuts_out(line.viewer.credential)
            if refusal := shut_out or (None if permissions.has_voice else refusals.no_voice()):
                self._send_away(line, refusal)
                line.viewer.close(REMOVED)
        claims = (claim for claim in self._claims() if claim.member in permissions.members)
        self._places = allot(claims, permissions.players)
        for line in self.lines:
            if line.claim and line.member not in self._places:
                self._send_away(line, refusals.full())
            elif line.claim and line.claim != self._places[line.member]:
                line.claim = None
                line.viewer.refuse(refusals.moved())
                self._tell_claims()
        carriers = sofas.carriers(self._places.values())
        for line in self.lines:
            # Or it would start again, unasked, when the one that took over leaves.
            if line.claim and line.claim.carrying_since and line.member not in carriers:
                line.claim = self._places[line.member] = line.claim._replace(carrying_since=0)
                self._tell_claims()
        roster = Roster(self._places, permissions, carriers)
        self._routes = roster.routes
        for line in self.lines:
            if (message := roster.message_for(line.member)) != line.roster:
                line.roster = message
                line.viewer.send(message)

    async def close(self) -> None:
        self._beating.cancel()
        await self._pubsub.close()

    def _claims(self) -> list[Claim]:
        return [*self._remote_claims, *(line.claim for line in self.lines if line.claim)]

    def _next_moment(self) -> float:
        """Later than all that is known, even if another machine's clock is ahead."""
        known = (max(each.since, each.carrying_since) + 0.001 for each in self._claims())
        return max([clock.now().timestamp(), *known])

    def _other_carrier(self, line: Line, sofa: str) -> Claim | None:
        others = (claim for claim in self._places.values() if claim.member != line.member)
        return sofas.carrier_of(sofa, others)

    def _may_take_over(self, line: Line, sofa: str) -> bool:
        """Someone who may not talk cannot silence someone who may."""
        permissions, carrier = Permissions.at(self._table), self._other_carrier(line, sofa)
        return permissions.may_speak(line.member) or not (
            carrier and permissions.may_speak(carrier.member)
        )

    def _play(self, talker: int, frame: bytes) -> None:
        shares = self._routes.get(talker, {})
        for line in self.lines:
            if line.claim and (share := shares.get(line.member)):
                line.downlink.send(talker, frame if share == "sound" else frame[: audio.RING_BYTES])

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
            self._pubsub.post({"type": "left", "message": message})

    def _tell_claims(self, occasion: str = "claims") -> None:
        claims = [list(line.claim) for line in self.lines if line.claim]
        self._pubsub.post({"type": occasion, "claims": claims})

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            if self._claims():
                self._tell_claims("beat")

    def _read(self, letter: Json) -> None:
        match letter["type"]:
            case "audio":
                self._play(letter["from"], letter["frame"])
            case "signal":
                for line in self.lines:
                    addressed = line.claim and line.member == letter["to"]
                    if addressed and letter["message"]["from"] in self._places:
                        line.viewer.send(letter["message"])
            case "left":
                for line in self.lines:
                    line.viewer.send(letter["message"])
            case occasion if letter["origin"] != self._pubsub.channel:
                self._remote_claims.record(letter["origin"], map(Claim.read, letter["claims"]))
                if occasion == "hello":
                    self._tell_claims()
                self.review()
            case "beat":
                # Time is counted in this process's own echoes, so it stands still while the
                # layer is down, and nobody is dropped for a silence that is not theirs.
                self._remote_claims.age()
                self.review()
