"""A room's settings: what a host may choose, and what has been chosen."""

from typing import Any

import msgspec

from game.contract import Json
from game.registry import GAMES
from rooms.models import Room


class Choices(msgspec.Struct, forbid_unknown_fields=True):
    name: str | None = None
    game: str | None = None
    options: dict[str, Any] | None = None
    mode: str | None = None
    turn_seconds: int | None = None
    bot_seconds: float | None = None
    locked: bool | None = None
    watchers_speak: bool | None = None
    mind_seats: bool | None = None
    hints: bool | None = None
    seating: str | None = None
    play_to_rounds: int | None = None
    play_to_points: int | None = None
    season_evenings: int | None = None


def current(room: Room) -> Json:
    chosen = {name: getattr(room, name) for name in Choices.__struct_fields__}
    return chosen | {"options": game_options(room)}


def game_options(room: Room) -> Json:
    remembered = room.options.get(room.game, {})
    return {key: remembered.get(key, values[0]) for key, values in GAMES[room.game].options.items()}


def practice_options() -> Json:
    return {slug: dict(game.practice_options) for slug, game in GAMES.items()}
