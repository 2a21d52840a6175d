"""The host's settings, and who the host is."""

from datetime import timedelta
from typing import Final

from game.refusal import Refusal
from game.registry import GAMES
from rooms import clock
from rooms.changes.locking import changing, changing_as_host
from rooms.models import Member, Mode, Room
from rooms.play import loading

HOST_GRACE: Final = timedelta(seconds=30)
SHORTEST_TURN: Final = 5
LONGEST_TURN: Final = 120


def change_settings(
    room_id: int,
    host_id: int,
    *,
    game: str | None = None,
    mode: str | None = None,
    turn_seconds: int | None = None,
    locked: bool | None = None,
) -> None:
    with changing_as_host(room_id, host_id) as room:
        rules_before = (room.game, room.turn_seconds)
        if game is not None:
            room.game = checked_game(game)
        if turn_seconds is not None:
            room.turn_seconds = _checked_turn(turn_seconds)
        if (room.game, room.turn_seconds) != rules_before and loading.live_row(room_id):
            raise round_in_progress()
        if mode is not None:
            room.mode = checked_mode(mode)
        if locked is not None:
            room.locked = locked


def hand_over(room_id: int, host_id: int, member_id: int) -> None:
    with changing_as_host(room_id, host_id) as room:
        member = named_member(room, member_id)
        if not member.presences.exists():
            raise Refusal("member_away", "They are not here right now.")
        room.host = member


def replace_absent_host(room_id: int) -> None:
    with changing(room_id) as room:
        online = list(room.members.online())
        host = room.host
        # Checked again under the lock: the host may be back, or already replaced.
        if not online or host in online or (host and clock.now() < host.seen_at + HOST_GRACE):
            return
        room.host = next((each for each in online if host and each.pk > host.pk), online[0])


def named_member(room: Room, member_id: int) -> Member:
    member = room.members.current().filter(pk=member_id).first()
    if member is None:
        raise Refusal("no_such_member", "That person is not in this room.")
    return member


def round_in_progress() -> Refusal:
    return Refusal("round_in_progress", "Wait until this round is over.")


def checked_game(typed: str) -> str:
    if (game := typed.strip().lower()) not in GAMES:
        raise Refusal("bad_game", "Pick one of these: %(choices)s.", choices=", ".join(GAMES))
    return game


def checked_mode(typed: str) -> str:
    if (mode := typed.strip().lower()) not in Mode.values:
        raise Refusal("bad_mode", "Pick one of these: %(choices)s.", choices=", ".join(Mode.values))
    return mode


def _checked_turn(seconds: int) -> int:
    if not SHORTEST_TURN <= seconds <= LONGEST_TURN:
        raise Refusal(
            "bad_turn_seconds",
            "A turn lasts %(least)s to %(most)s seconds.",
            least=SHORTEST_TURN,
            most=LONGEST_TURN,
        )
    return seconds
