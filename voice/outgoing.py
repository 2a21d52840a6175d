"""What the server sends as text on the voice socket. `docs/voice.md` explains each field."""

from typing import TypeAlias

from msgspec import UNSET, Struct, UnsetType, field

from rooms.live.outgoing import ErrorMessage, Pong
from rooms.play.wire import Message
from voice.messages import MicState, SignalStep


class Caller(Struct):
    member: int
    tab: str
    mic: MicState
    may_speak: bool
    fallback: bool
    sofa: str | None
    carries: bool
    screen: bool
    hears: bool


class RosterMessage(Message, tag="roster"):
    limit: int
    callers: list[Caller]
    may_speak: bool
    fallback: bool
    listeners: list[int]


class IceServer(Struct):
    urls: tuple[str, ...]
    username: str | UnsetType = UNSET
    credential: str | UnsetType = UNSET


class Ice(Message, tag="ice"):
    servers: list[IceServer]
    relay_only: bool


class RelayedSignal(Message, tag="signal"):
    sender: int = field(name="from")
    tab: str
    step: SignalStep
    attempt: int
    body: str


class Left(Message, tag="left"):
    member: int
    tab: str


class FramesRead(Message, tag="ack"):
    frames: int


Outgoing: TypeAlias = RosterMessage | Ice | RelayedSignal | Left | FramesRead | ErrorMessage | Pong
