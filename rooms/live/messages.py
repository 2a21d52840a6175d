"""What a client may send."""

from typing import Final, TypeAlias, get_args

import msgspec

from game.contract import Json
from game.refusal import Refusal
from rooms.limits.incoming import LARGEST_MESSAGE, malformed, too_large
from rooms.live.outgoing import PhraseName, ReactionName
from rooms.play.options import Choices


class Message(msgspec.Struct, tag_field="type"):
    pass


class Act(Message, tag="act"):
    """Its other fields are the answer, which only the game can judge."""

    prompt: str
    resent_since: int | None = None
    """The round's `seq` when this answer was first given, if it is being sent again."""


class Settings(Choices, tag_field="type", tag="settings"):
    pass


class AddBot(Message, tag="add_bot"):
    level: str | None = None


class Say(Message, tag="say"):
    text: str


class Start(Message, tag="start"):
    pass


class Leave(Message, tag="leave"):
    keep_round: bool = False


class Sit(Message, tag="sit"):
    pass


class Pause(Message, tag="pause"):
    pass


class Resume(Message, tag="resume"):
    pass


class Remove(Message, tag="remove"):
    member: int
    keep_round: bool = False


class Readmit(Message, tag="readmit"):
    member: int


class HandOver(Message, tag="hand_over"):
    member: int


class AnswerClaim(Message, tag="answer_claim"):
    claim: int
    approve: bool


class ApproveClaims(Message, tag="approve_claims"):
    claims: list[int]


class PlayHere(Message, tag="play_here"):
    pass


class React(Message, tag="react"):
    reaction: ReactionName


class TellLies(Message, tag="tell_lies"):
    number: int


class Chat(Message, tag="chat"):
    text: str = ""
    phrase: PhraseName | None = None


class Guess(Message, tag="guess"):
    event: int
    lie: bool


class Wait(Message, tag="wait"):
    pass


class Arrange(Message, tag="arrange"):
    members: list[int]


class LongerClock(Message, tag="longer_clock"):
    member: int
    factor: int


class Plan(Message, tag="plan"):
    starts: str | None
    time_zone: str = ""
    weekly: bool = False


class Reply(Message, tag="reply"):
    answer: str


class EndEvening(Message, tag="end_evening"):
    pass


class PlayOn(Message, tag="play_on"):
    pass


class CancelRound(Message, tag="cancel_round"):
    number: int | None = None


class Ping(Message, tag="ping"):
    pass


Incoming: TypeAlias = (
    Act
    | Settings
    | AddBot
    | Say
    | Start
    | Leave
    | Sit
    | Pause
    | Resume
    | Remove
    | Readmit
    | HandOver
    | AnswerClaim
    | ApproveClaims
    | PlayHere
    | React
    | TellLies
    | Chat
    | Guess
    | Wait
    | Arrange
    | LongerClock
    | Plan
    | Reply
    | EndEvening
    | PlayOn
    | CancelRound
    | Ping
)
_KINDS: Final = {kind.__struct_config__.tag: kind for kind in get_args(Incoming)}
_DECODER: Final = msgspec.json.Decoder(dict)
TYPES: Final = tuple(_KINDS)


def parse(text: str | None) -> tuple[Incoming, Json]:
    """The message, and all its fields as they were sent."""
    if text is None:
        raise Refusal("bad_message", "Messages must be JSON objects, sent as text.")
    if len(text.encode()) > LARGEST_MESSAGE:
        raise too_large()
    try:
        fields = _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise Refusal("bad_message", "Messages must be JSON objects, sent as text.") from None
    if fields.get("type") not in TYPES:
        raise Refusal("unknown_type", "There is no such type of message.")
    try:
        # Not to the union, which msgspec would inspect afresh for every message.
        return msgspec.convert(fields, _KINDS[fields["type"]]), fields
    except msgspec.ValidationError as problem:
        raise malformed(problem) from None
