"""What the host chooses for a room."""

from typing import Final

from game.contract import Json
from game.refusal import Refusal
from game.registry import GAMES
from rooms import clock
from rooms.evenings import lapses, lifecycle, nights, seasons
from rooms.models import Mode, Night, Room, Seating, statements
from rooms.play import loading
from rooms.play.options import Choices, game_options
from rooms.text.choices import one_of
from rooms.text.names import clean_room_name
from rooms.transactions import changing_as_host

SHORTEST_TURN: Final = 5
LONGEST_TURN: Final = 120
LONGEST_THINKING: Final = 30
MOST_ROUNDS: Final = 100
MOST_POINTS: Final = 10_000
MOST_EVENINGS: Final = 100
_TARGETS: Final = {
    "play_to_rounds": MOST_ROUNDS,
    "play_to_points": MOST_POINTS,
    "season_evenings": MOST_EVENINGS,
}
_SWITCHES: Final = ("locked", "watchers_speak", "mind_seats", "hints")


def change_settings(room_id: int, host_id: int, choices: Choices) -> None:
    with changing_as_host(room_id, host_id) as room:
        before = (room.game, room.turn_seconds, game_options(room))
        target = (room.play_to_rounds, room.play_to_points)
        apply(room, choices)
        if (room.game, room.turn_seconds, game_options(room)) != before and loading.live_row(
            room_id
        ):
            raise round_in_progress()
        evening = lapses.latest_evening(room_id, clock.now())
        night, goes_on = nights.last_of(evening, statements.latest_round(room_id))
        if night and not _goes_on_with(night, room):
            if goes_on:
                raise Refusal("night_in_progress", "A night is being played. End the night first.")
            nights.end(night)
        if choices.season_evenings is not None and evening and evening.is_open:
            evening.ends_season = seasons.ended_by_evening(room, evening.number)
            evening.save(update_fields=["ends_season"])
        if (room.play_to_rounds, room.play_to_points) != target:
            lifecycle.follow_target(room)


def apply(room: Room, choices: Choices) -> None:
    """Check the choices and set them on a room that the caller saves."""
    if choices.name is not None:
        room.name = clean_room_name(choices.name)
    if choices.game is not None:
        room.game = one_of("bad_game", choices.game, list(GAMES))
    if choices.options is not None:
        chosen = _checked_options(room, choices.options)
        room.options[room.game] = game_options(room) | chosen
        kept = {key: it for key, it in room.voted.get(room.game, {}).items() if key not in chosen}
        room.voted = room.voted | {room.game: kept}
    if choices.mode is not None:
        room.mode = one_of("bad_mode", choices.mode, Mode.values)
    if choices.turn_seconds is not None:
        _check_seconds("bad_turn_seconds", choices.turn_seconds, SHORTEST_TURN, LONGEST_TURN)
        room.turn_seconds = choices.turn_seconds
    if choices.bot_seconds is not None:
        _check_seconds("bad_bot_seconds", choices.bot_seconds, 0, LONGEST_THINKING)
        room.bot_seconds = choices.bot_seconds
    if choices.seating is not None:
        room.seating = one_of("bad_seating", choices.seating, Seating.values)
    for name, most in _TARGETS.items():
        if (target := getattr(choices, name)) is not None:
            if not 0 <= target <= most:
                raise Refusal("bad_target", "Choose a number up to %(most)s.", most=most)
            setattr(room, name, target)
    for switch in _SWITCHES:
        if (position := getattr(choices, switch)) is not None:
            setattr(room, switch, position)


def round_in_progress() -> Refusal:
    return Refusal("round_in_progress", "Wait until this round is over.")


def _goes_on_with(night: Night, room: Room) -> bool:
    return room.game == night.game and GAMES[room.game].is_night(game_options(room))


def _checked_options(room: Room, wanted: Json) -> Json:
    offered = GAMES[room.game].options
    keyed = {one_of("bad_option", key, list(offered)): value for key, value in wanted.items()}
    return {key: one_of("bad_option", value, list(offered[key])) for key, value in keyed.items()}


def _check_seconds(code: str, seconds: float, least: int, most: int) -> None:
    if not least <= seconds <= most:
        raise Refusal(code, "Choose from %(least)s to %(most)s seconds.", least=least, most=most)
