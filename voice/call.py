"""A room's voice as one process sees it: its own sockets, and what the other processes say."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Final

import msgspec
from django.conf import settings

from game.contract import Json
from game.refusal import Refusal
from rooms import clock
from rooms.limits.token_bucket import TokenBucket
from rooms.live.loops import keep_running
from rooms.live.table import Table
from rooms.live.viewer import REMOVED, Viewer
from rooms.people import presence
from voice import audio, refusals, routes, sofas
from voice.messages import Join, Listen, MicState, Signal, Sofa
from voice.outgoing import Left, RelayedSignal, RosterMessage
from voice.permissions import Permissions
from voice.places import Claim, allot
from voice.pubsub import CallPubSub
from voice.remote_claims import RemoteClaims
from voice.roster import CallRoster

BEAT_SECONDS: Final = 2

_calls: dict[Table, "Call"] = {}


@dataclass(eq=False, slots=True)
class VoiceSocket:
    """One voice socket. It is told who is in voice whether or not it has a claim itself."""

    viewer: Viewer
    member: int
    claim: Claim | None = None
    roster: RosterMessage | None = None
    downlink: audio.Downlink = field(default_factory=audio.Downlink)

    def require_claim(self) -> Claim:
        if self.claim is None:
            raise refusals.not_in_voice()
        return self.claim


@asynccontextmanager
async def connected(table: Table, socket: VoiceSocket) -> AsyncIterator["Call"]:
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
        call.admit(socket)
        try:
            call.review()
            yield call
        finally:
            call.disconnect(socket)
            if not call.sockets:
                del _calls[table]
                await call.close()


class Call:
    def __init__(self, table: Table) -> None:
        self.sockets: set[VoiceSocket] = set()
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
        self._beating = asyncio.create_task(keep_running(self._keep_beating))
        self._publish_claims("hello")

    def admit(self, socket: VoiceSocket) -> None:
        own = sum(each.member == socket.member for each in self.sockets)
        if own >= settings.MANDLI_LIMITS["own_sockets"]:
            raise presence.too_many_sockets()
        self.sockets.add(socket)

    def join(self, socket: VoiceSocket, join: Join) -> None:
        since, sofa = self._next_moment(), join.sofa or ""
        fallback = join.fallback and settings.MANDLI_VOICE.fallback
        claim = Claim(since, socket.member, join.tab, join.mic, fallback, sofa=sofa)
        claim = claim._replace(
            screen=join.screen, speaker=join.speaker, moved_at=0 if join.carry else since
        )
        # A phone that comes back must not take the job from the one that stood in for it.
        is_free = self._other_carrier(socket, sofa) is None
        if join.carry and (is_free or (join.screen and self._may_take_over(socket, sofa))):
            claim = claim._replace(carrying_since=since)
        if socket.member not in allot(
            [*self._claims(), claim], Permissions.at(self._table).players
        ):
            raise refusals.full()
        self._change(socket, claim)

    def set_mic(self, socket: VoiceSocket, mic: MicState) -> None:
        self._change(socket, socket.require_claim()._replace(mic=mic))

    def set_speaker(self, socket: VoiceSocket, on: bool) -> None:
        self._change(socket, socket.require_claim()._replace(speaker=on))

    def sit(self, socket: VoiceSocket, wish: Sofa) -> None:
        claim = socket.require_claim()
        if wish.carry and not self._may_take_over(socket, wish.sofa):
            raise refusals.watcher_cannot_carry()
        now = self._next_moment()
        if wish.carry:
            claim = claim._replace(carrying_since=now, moved_at=0, gave_up="")
        else:
            gave_up = claim.sofa if claim.carrying_since else ""
            claim = claim._replace(carrying_since=0, moved_at=now, gave_up=gave_up)
        self._change(socket, claim._replace(sofa=wish.sofa))

    def listen(self, socket: VoiceSocket, wish: Listen) -> None:
        claim = socket.require_claim()
        if not claim.fallback:
            raise refusals.fallback_not_asked_for()
        self._change(socket, claim._replace(sound_of=wish.sound_of, ring_of=wish.ring_of))

    def relay_audio(self, socket: VoiceSocket, frame: bytes) -> None:
        """Send a talker's frame to its listeners here, and once to each process that has others."""
        if socket.claim is None:
            return
        self._play(socket.member, frame)
        listeners = self._routes.get(socket.member, {})
        for channel in {self._remote_claims.channel_of(self._places[each]) for each in listeners}:
            if channel:
                event = {"type": "audio", "from": socket.member, "frame": frame}
                self._pubsub.post_audio(event, channel)

    def leave(self, socket: VoiceSocket) -> None:
        self._hang_up(socket)
        self.review()

    def disconnect(self, socket: VoiceSocket) -> None:
        """Unlike leaving, this lets the others keep their audio while the socket comes back."""
        self.sockets.discard(socket)
        if socket.claim:
            self._change(socket, None)

    def signal(self, socket: VoiceSocket, signal: Signal) -> None:
        claim = socket.require_claim()
        if signal.to == socket.member or (place := self._places.get(signal.to)) is None:
            raise refusals.no_such_caller()
        relayed = RelayedSignal(socket.member, claim.tab, signal.step, signal.attempt, signal.body)
        message = msgspec.to_builtins(relayed)
        channel = self._remote_claims.channel_of(place) or self._pubsub.channel
        self._pubsub.post({"type": "signal", "to": signal.to, "message": message}, channel)

    def review(self) -> None:
        """Apply the room's rules to the claims, and tell each socket what has changed."""
        permissions = Permissions.at(self._table)
        for socket in self.sockets:
            shut_out = self._table.room.shuts_out(socket.viewer.credential)
            if refusal := shut_out or (None if permissions.has_voice else refusals.no_voice()):
                self._send_away(socket, refusal)
                socket.viewer.close(REMOVED)
        claims = (claim for claim in self._claims() if claim.member in permissions.members)
        self._places = allot(claims, permissions.players)
        for socket in self.sockets:
            if socket.claim and socket.member not in self._places:
                self._send_away(socket, refusals.full())
            elif socket.claim and socket.claim != self._places[socket.member]:
                socket.claim = None
                socket.viewer.refuse(refusals.moved())
                self._publish_claims()
        carriers = sofas.carriers(self._places.values())
        for socket in self.sockets:
            # Or it would start again, unasked, when the one that took over leaves.
            if socket.claim and socket.claim.carrying_since and socket.member not in carriers:
                socket.claim = self._places[socket.member] = socket.claim._replace(carrying_since=0)
                self._publish_claims()
        roster = CallRoster(self._places, permissions, carriers)
        self._routes = roster.routes
        for socket in self.sockets:
            if (message := roster.message_for(socket.member)) != socket.roster:
                socket.roster = message
                socket.viewer.send(message)
        # After the roster, because a page takes its tap for granted until its own sofa changes.
        self._settle_sofas(permissions)

    async def close(self) -> None:
        self._beating.cancel()
        await self._pubsub.close()

    def _settle_sofas(self, permissions: Permissions) -> None:
        settled = sofas.settled(self._places.values(), permissions.may_speak)
        if own := [each for each in self.sockets if each.claim and each.member in settled]:
            for socket in own:
                socket.claim = settled[socket.member]
            self._publish_claims()
            self.review()

    def _claims(self) -> list[Claim]:
        return [*self._remote_claims, *(socket.claim for socket in self.sockets if socket.claim)]

    def _next_moment(self) -> float:
        """Later than all that is known, even if another machine's clock is ahead."""
        known = (max(each.since, each.carrying_since) + 0.001 for each in self._claims())
        return max([clock.now().timestamp(), *known])

    def _other_carrier(self, socket: VoiceSocket, sofa: str) -> Claim | None:
        others = (claim for claim in self._places.values() if claim.member != socket.member)
        return sofas.carrier_of(sofa, others)

    def _may_take_over(self, socket: VoiceSocket, sofa: str) -> bool:
        """Someone who may not talk cannot silence someone who may."""
        permissions, carrier = Permissions.at(self._table), self._other_carrier(socket, sofa)
        return permissions.may_speak(socket.member) or not (
            carrier and permissions.may_speak(carrier.member)
        )

    def _play(self, talker: int, frame: bytes) -> None:
        shares = self._routes.get(talker, {})
        for socket in self.sockets:
            if socket.claim and (share := shares.get(socket.member)):
                socket.downlink.send(
                    talker, frame if share == "sound" else frame[: audio.RING_BYTES]
                )

    def _change(self, socket: VoiceSocket, claim: Claim | None) -> None:
        socket.claim = claim
        self._publish_claims()
        self.review()

    def _send_away(self, socket: VoiceSocket, refusal: Refusal) -> None:
        socket.viewer.refuse(refusal)
        self._hang_up(socket)

    def _hang_up(self, socket: VoiceSocket) -> None:
        if claim := socket.claim:
            socket.claim = None
            self._publish_claims()
            message = msgspec.to_builtins(Left(claim.member, claim.tab))
            self._pubsub.post({"type": "left", "message": message})

    def _publish_claims(self, kind: str = "claims") -> None:
        claims = [list(socket.claim) for socket in self.sockets if socket.claim]
        self._pubsub.post({"type": kind, "claims": claims})

    async def _keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            if self._claims():
                self._publish_claims("beat")

    def _read(self, event: Json) -> None:
        match event["type"]:
            case "audio":
                self._play(event["from"], event["frame"])
            case "signal":
                signal = msgspec.convert(event["message"], RelayedSignal)
                for socket in self.sockets:
                    if (
                        socket.claim
                        and socket.member == event["to"]
                        and signal.sender in self._places
                    ):
                        socket.viewer.send(signal)
            case "left":
                for socket in self.sockets:
                    socket.viewer.send(msgspec.convert(event["message"], Left))
            case kind if event["origin"] != self._pubsub.channel:
                self._remote_claims.record(event["origin"], map(Claim.read, event["claims"]))
                if kind == "hello":
                    self._publish_claims()
                self.review()
            case "beat":
                # Time is counted in this process's own echoes, so it stands still while the
                # layer is down, and nobody is dropped for a silence that is not theirs.
                self._remote_claims.age()
                self.review()
