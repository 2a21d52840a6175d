"""The voice socket. It carries who is in voice, how to reach them, and audio as a last resort."""

from functools import partial
from typing import assert_never

from django.conf import settings

from rooms import clock
from rooms.live.base_consumer import RoomConsumer
from rooms.live.outgoing import Pong
from rooms.live.viewer import FLOODING
from rooms.models import Credential, Mode, Room
from voice import audio, ice, messages, refusals
from voice.call import Call, VoiceSocket, connected
from voice.outgoing import FramesRead


class VoiceConsumer(RoomConsumer):
    call: Call
    socket: VoiceSocket
    use = "voice"
    _asked_for_fallback = False
    _frames_read = 0

    def identify(self, room: Room, secret: str) -> Credential | None:
        credential = super().identify(room, secret)
        if room.mode != Mode.DOOR:
            raise refusals.no_voice()
        return credential

    async def enter(self) -> None:
        assert self.viewer.member is not None
        self.socket = VoiceSocket(self.viewer, self.viewer.member)
        self.call = await self.cleanup.enter_async_context(connected(self.room.table, self.socket))
        await self.accept()
        downlink = self.socket.downlink
        if self.viewer.send_now:
            downlink.write = partial(self.viewer.send_now, binary=True)
        else:
            self.keep_sending(partial(downlink.keep_delivering, partial(self.send, None)))

    async def handle(self, text: str | None, data: bytes | None) -> None:
        limit = self.call.buckets[self.socket.member]
        if not limit.take():
            self.viewer.refuse(refusals.too_fast())
            self.viewer.close(FLOODING)
            return
        if data is not None and self._asked_for_fallback:
            is_part_of_stream = self._take_audio(data)
        else:
            is_part_of_stream = self._take_message(messages.parse(text))
        if is_part_of_stream:
            limit.refund(1)

    def _take_audio(self, frame: bytes) -> bool:
        """False if it came faster than anyone speaks, and so was dropped."""
        self._require_fallback()
        if len(frame) != audio.FRAME_BYTES:
            raise refusals.bad_frame(len(frame))
        self._frames_read += 1
        if self._frames_read % audio.ACK_EVERY == 0:
            self.viewer.send(FramesRead(self._frames_read))
        if in_time := self.call.audio_buckets[self.socket.member].take():
            self.call.relay_audio(self.socket, frame)
        return in_time

    def _take_message(self, message: messages.Incoming) -> bool:
        """True if it acknowledges audio, which a listener to many must do often."""
        match message:
            case messages.Ack():
                return self.socket.downlink.acknowledge(message.frames)
            case messages.Join():
                self.call.join(self.socket, message)
                self._asked_for_fallback = message.fallback
                self._send_ice()
            case messages.Listen():
                self._require_fallback()
                self.call.listen(self.socket, message)
            case messages.Sofa():
                self.call.sit(self.socket, message)
            case messages.Mic():
                self.call.set_mic(self.socket, message.mic)
            case messages.Speaker():
                self.call.set_speaker(self.socket, message.on)
            case messages.Signal():
                self.call.signal(self.socket, message)
            case messages.Leave():
                self.call.leave(self.socket)
            case messages.Ping():
                if self.socket.claim and clock.now() >= self._ice_sent_at + ice.RENEW_AFTER:
                    self._send_ice()
                self.viewer.send(Pong())
            case _:
                assert_never(message)
        return False

    def _require_fallback(self) -> None:
        if not settings.MANDLI_VOICE.fallback:
            raise refusals.no_fallback()

    def _send_ice(self) -> None:
        self._ice_sent_at = clock.now()
        message = ice.ice_message(settings.MANDLI_VOICE, self.socket.member, self._ice_sent_at)
        self.viewer.send(message)
