"""What a client may send on the voice socket."""

from typing import Annotated, Final, Literal, TypeAlias

import msgspec

from game.refusal import Refusal
from rooms.live.messages import LARGEST_FRAME, malformed, too_large

MicState: TypeAlias = Literal["on", "muted", "listening"]


class Message(msgspec.Struct, tag_field="type"):
    pass


class Join(Message, tag="join"):
    tab: Annotated[str, msgspec.Meta(pattern=r"\A[0-9A-Za-z]{1,32}\Z")]
    """The client's own name for itself. While it stays the same, others keep their connections."""

    mic: MicState = "listening"


class Mic(Message, tag="mic"):
    mic: MicState


class Signal(Message, tag="signal"):
    to: int
    step: Literal["offer", "answer", "candidate"]
    attempt: Annotated[int, msgspec.Meta(ge=0, lt=2**31)]
    body: str


class Leave(Message, tag="leave"):
    pass


class Ping(Message, tag="ping"):
    pass


Incoming: TypeAlias = Join | Mic | Signal | Leave | Ping
_DECODER: Final[msgspec.json.Decoder[Incoming]] = msgspec.json.Decoder(Incoming)


def parse(text: str | None) -> Incoming:
    if text is None:
        raise Refusal("bad_message", "Messages must be JSON objects, sent as text.")
    if len(text.encode()) > LARGEST_FRAME:
        raise too_large()
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError) as problem:
        raise malformed(problem) from None
