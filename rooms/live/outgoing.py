"""What the server sends on a table's socket. `docs/protocol.md` explains each field."""

from typing import Any, Literal, TypeAlias, TypedDict

from msgspec import Struct

from rooms.play.round_message import RoundMessage
from rooms.wire import Message, whole

ReactionName: TypeAlias = Literal["really", "liar", "bravo", "hurry", "laugh", "oh_no"]


class Person(Struct):
    member: int
    name: str
    colour: str
    bot: str | None


class MemberEntry(Person):
    online: bool
    watching: bool


class Total(TypedDict):
    """It also has a key for each statistic that a game names."""

    place: int
    member: int
    name: str
    colour: str
    bot: str | None
    points: int
    rounds: int
    wins: int
    points_a_round: float


class ClaimEntry(Struct):
    claim: int
    member: int
    pin: str


class RoomSettings(Struct):
    name: str
    game: str
    options: dict[str, bool | str]
    mode: Literal["saath", "door"]
    turn_seconds: int
    bot_seconds: float
    locked: bool
    watchers_speak: bool
    mind_seats: bool
    hints: bool


class SharedRoom(Message, tag="room"):
    release: str
    code: str
    host: int | None
    stand_in_host: bool
    founder: int | None
    members: list[MemberEntry]
    former: list[Person]
    settings: RoomSettings
    min_seats: int
    max_seats: int
    table_sizes: list[int]
    bot_levels: list[str]
    season: int
    edition: str
    totals: list[Total]


class OwnRoom(Struct):
    you: int | None
    claims: list[ClaimEntry]


class Reaction(Message, tag="reaction"):
    member: int
    reaction: ReactionName


class Said(Message, tag="said"):
    member: int
    seat: int
    text: str


class ErrorMessage(Message, tag="error"):
    code: str
    message: str


class Pong(Message, tag="pong"):
    pass


RoomMessage = whole("RoomMessage", SharedRoom, OwnRoom)

Relayed: TypeAlias = Reaction | Said
"""Passed on to everyone in the room, and never stored."""

Outgoing: Any = RoomMessage | RoundMessage | Relayed | ErrorMessage | Pong
