"""A season is the rounds since the standings last began afresh."""

from game.refusal import Refusal
from rooms.models import Room, Status


def start(room: Room, ending: int | None) -> int:
    """Inside `changing`. Gives the season that ended. With `ending`, a repeat ends no later one."""
    if ending is not None and ending != room.season:
        if not 0 < ending < room.season:
            raise Refusal("bad_request", "That request could not be understood.")
        return ending
    if room.rounds.filter(status=Status.LIVE).exists():
        raise Refusal("round_in_progress", "Wait until this round is over.")
    if not room.rounds.filter(season=room.season, status=Status.FINISHED).exists():
        raise Refusal("season_empty", "Nothing has been played in this season yet.")
    room.season += 1
    return room.season - 1
