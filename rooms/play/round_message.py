"""The shape of the `round` message. A game adds keys of its own to it, and to each dictionary."""

from typing import Literal, NotRequired, TypedDict

from msgspec import UNSET, Struct, UnsetType

from rooms.play.wire import Message, whole


class SeatEntry(TypedDict):
    member: int
    cards: int
    left: bool


class LogEvent(TypedDict):
    n: int
    kind: str
    timed_out: NotRequired[bool]
    stand_in: NotRequired[bool]


class Offer(TypedDict):
    id: str
    ms_left: NotRequired[int]
    wait_ms: NotRequired[dict[str, int]]


class ScoreEntry(TypedDict):
    parts: dict[str, int]
    won: bool
    played: NotRequired[bool]


class Clock(Struct):
    seat: int
    ms_left: int
    ms_total: int


class Wait(Struct):
    seat: int
    ms_left: int


class Ending(TypedDict):
    """Why a round ended before its rules would have ended it."""

    cause: Literal["cancelled", "abandoned", "left", "removed"]
    member: int | None


class SharedRound(Message, tag="round", kw_only=True):
    game: str
    number: int
    options: dict[str, bool | int | str]
    evening: int
    with_bots: bool
    seq: int
    seats: list[SeatEntry]
    over: bool
    paused: Literal["host", "empty", "idle", "wait", "request"] | None
    ms_left: int | None
    clocks: list[Clock]
    points: list[int] | None
    wait: Wait | UnsetType = UNSET
    waits: list[int] | UnsetType = UNSET
    let_in: list[int] | UnsetType = UNSET
    ending: Ending | UnsetType = UNSET
    scores: list[ScoreEntry] | UnsetType = UNSET
    closed: bool | UnsetType = UNSET
    set_aside: bool | UnsetType = UNSET
    ms_since_end: int | UnsetType = UNSET


class OwnRound(Struct):
    you: int | None
    prompt: Offer | None
    prompts: list[Offer]
    events: list[LogEvent]
    lies: int | UnsetType | None = UNSET


RoundMessage = whole("RoundMessage", SharedRound, OwnRound)
