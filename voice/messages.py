"""What a client may send on the voice socket."""

from typing import Annotated, Final, Literal, TypeAlias

import msgspec

from game.refusal import Refusal
from rooms.limits.incoming import LARGEST_MESSAGE, malformed, too_large

MicState: TypeAlias = Literal["on", "muted", "listening"]
SignalStep: TypeAlias = Literal["offer", "answer", "candidate"]
Name: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"\A[0-9A-Za-z]{1,32}\Z")]
Members: TypeAlias = Annotated[
    tuple[Annotated[int, msgspec.Meta(ge=0, le=2**53)], ...], msgspec.Meta(max_length=32)
]


class Message(msgspec.Struct, tag_field="type"):
    pass


class Join(Message, tag="join"):
    tab: Name
    """The client's own name for itself. While it stays the same, others keep their connections."""

    mic: MicState = "listening"
    fallback: bool = False
    sofa: Name | None = None
    carry: bool = True
    """Granted only if nobody else carries that sofa, or to a big screen."""

    screen: bool = False
    speaker: bool = True


class Mic(Message, tag="mic"):
    mic: MicState


class Speaker(Message, tag="speaker"):
    on: bool


class Signal(Message, tag="signal"):
    to: int
    step: SignalStep
    attempt: Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
    body: str


class Listen(Message, tag="listen"):
    """Whose audio to send through the server: all of it, or only enough for a ring."""

    sound_of: Members = ()
    ring_of: Members = ()


class Ack(Message, tag="ack"):
    frames: int


class Sofa(Message, tag="sofa"):
    sofa: Name
    carry: bool = False


class Leave(Message, tag="leave"):
    pass


class Ping(Message, tag="ping"):
    pass


Incoming: TypeAlias = Join | Mic | Speaker | Signal | Listen | Ack | Sofa | Leave | Ping
_DECODER: Final[msgspec.json.Decoder[Incoming]] = msgspec.json.Decoder(Incoming)


def parse(text: str | None) -> Incoming:
    if text is None:
        raise Refusal("bad_message", "Messages must be JSON objects, sent as text.")
    if len(text.encode()) > LARGEST_MESSAGE:
        raise too_large()
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError) as problem:
        raise malformed(problem) from None
