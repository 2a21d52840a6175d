"""What the server sends on a table's socket. `docs/protocol.md` explains each field."""

from typing import Any, Literal, TypeAlias, TypedDict

from msgspec import UNSET, Struct, UnsetType

from rooms.play.round_message import RoundMessage
from rooms.play.wire import Message, whole

ReactionName: TypeAlias = Literal["really", "liar", "bravo", "hurry", "laugh", "oh_no"]
PhraseName: TypeAlias = Literal[
    "two_minutes",
    "ready",
    "your_turn",
    "cannot_hear",
    "well_played",
    "one_more",
    "last_one",
    "good_night",
]


class Person(Struct):
    member: int
    name: str
    colour: str
    bot: str | None


class MemberEntry(Person):
    online: bool
    watching: bool
    clock_factor: int | UnsetType = UNSET
    face: str | UnsetType = UNSET
    sits_out: bool | UnsetType = UNSET


class Standing(TypedDict):
    place: int
    member: int
    name: str
    colour: str
    bot: str | None
    points: int
    rounds: int
    wins: int


class Total(Standing):
    """It also has a key for each statistic that a game names."""

    points_a_round: float


class AwardEntry(Struct):
    key: str
    names: list[str]
    amount: int


class Champion(Struct):
    season: int
    names: list[str]
    points: int


class Podium(Struct):
    winners: list[int]
    awards: list[AwardEntry]
    champion: Champion | None


class Amendment(Struct):
    round: int
    void: bool
    member: int
    points: int
    reason: str
    author: str


class EveningEntry(Struct):
    number: int
    rounds: int
    last_round: bool
    extended: bool
    over: bool
    tonight: bool
    standings: list[Standing]
    amendments: list[Amendment]
    podium: Podium | None


class NightEntry(Struct):
    deals: int
    seated: list[int]
    standing: list[int]
    sat_down: list[int]
    over: bool


class PlanEntry(Struct):
    starts: str
    time_zone: str
    weekly: bool
    yes: list[int]
    maybe: list[int]
    no: list[int]


class ClaimEntry(Struct):
    claim: int
    member: int | None
    name: str
    pin: str


class BrowserEntry(Struct):
    browser: int
    label: str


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
    seating: Literal["arrival", "shuffle", "arranged"]
    play_to_rounds: int
    play_to_points: int
    season_evenings: int
    voted: dict[str, Any]


class SharedRoom(Message, tag="room"):
    release: str
    code: str
    host: int | None
    stand_in_host: bool
    full: bool
    founder: int | None
    members: list[MemberEntry]
    former: list[Person]
    settings: RoomSettings
    min_seats: int
    max_seats: int
    table_sizes: list[int]
    fewest_playing: int
    by_night: bool
    presets: dict[str, dict[str, bool | str]]
    bot_levels: list[str]
    season: int
    evenings_left: int | None
    edition: str
    totals: list[Total]
    season_standings: list[Standing]
    evening: EveningEntry | None
    night: NightEntry | None
    plan: PlanEntry | None
    called_off: PlanEntry | None
    seat_order: list[int]
    practice: bool
    waits_a_round: int
    wait_seconds: int


class OwnRoom(Struct):
    you: int | None
    claims: list[ClaimEntry]
    removed: list[Person]
    protected: list[int]
    cards_elsewhere: str | None
    newer_browser: BrowserEntry | None


class Reaction(Message, tag="reaction"):
    member: int
    reaction: ReactionName


class Said(Message, tag="said"):
    member: int
    seat: int
    text: str


class ChatLine(Message, tag="chat"):
    member: int
    text: str
    phrase: PhraseName | UnsetType = UNSET


class Crowd(Message, tag="crowd"):
    number: int
    event: int
    guesses: int
    lie: int


class LiesTold(Message, tag="lies"):
    member: int
    number: int
    count: int


class Guessed(Message, tag="guessed"):
    event: int
    lie: bool


class ErrorMessage(Message, tag="error"):
    code: str
    message: str


class Pong(Message, tag="pong"):
    pass


RoomMessage = whole("RoomMessage", SharedRoom, OwnRoom)

Spoken: TypeAlias = Reaction | Said | ChatLine | LiesTold

Relayed: TypeAlias = Spoken | Crowd
"""Passed on to everyone in the room, and never stored."""

Outgoing: Any = RoomMessage | RoundMessage | Relayed | Guessed | ErrorMessage | Pong
