"""Programs on the voice socket."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.players import Player, open_socket
from tests.support.waiting import PATIENCE
from voice.audio import FRAME_BYTES


class Caller(Player):
    """A member's voice socket."""

    def __init__(self, player, server=None):
        super().__init__(
            server or player.server, player.code, player.name, player.member, player.token
        )
        self.socket = open_socket(self.server, f"/ws/rooms/{self.code}/voice/", self.headers)
        self.next("roster")

    def receive(self, timeout=PATIENCE):
        """A binary frame is kept as a message of the type "audio"."""
        data = self.socket.recv(timeout)
        if isinstance(data, bytes):
            message = {"type": "audio", "from": int.from_bytes(data[:8]), "frame": data[8:]}
        else:
            message = json.loads(data)
        self.heard.append(message)
        return message

    @property
    def roster(self):
        return self.said("roster")[-1]

    @property
    def callers(self):
        return {caller["member"]: caller for caller in self.roster["callers"]}

    def said(self, kind):
        return [message for message in self.heard if message["type"] == kind]

    def join(self, tab="first", mic="on", **fields):
        self.send("join", tab=tab, mic=mic, **fields)
        self.ice = self.next("ice")
        return self

    def finds(self, *others):
        """Wait until exactly these are in voice."""
        return self.until(lambda _: set(self.callers) == {other.member for other in others})

    def listen(self, *sound_of, ring_of=()):
        members = [[each.member for each in group] for group in (sound_of, ring_of)]
        return self.do("listen", sound_of=members[0], ring_of=members[1])

    def is_heard_by(self, *others):
        wanted = sorted(other.member for other in others)
        return self.until(lambda _: self.roster["listeners"] == wanted)

    def say(self, *texts):
        """One frame for each, which the server has dealt with when this returns."""
        for text in texts:
            self.socket.send(frame_of(text))
        return self.sync()

    def frames(self):
        """What has come as audio so far, as the texts that were said."""
        return [each["frame"].decode().strip() for each in self.sync().said("audio")]

    def signal(self, other, body="v=0", **fields):
        self.send("signal", **offer(other, body) | fields)


def closing_code(caller):
    with pytest.raises(ConnectionClosed) as closed:
        caller.until(lambda _: False)
    return closed.value.rcvd.code


def frame_of(text):
    return str(text).encode().ljust(FRAME_BYTES)


def offer(other, body="v=0"):
    return {"to": other.member, "step": "offer", "attempt": 1, "body": body}
