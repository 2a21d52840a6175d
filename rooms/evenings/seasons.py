"""A season is the rounds since the standings last began afresh.

One of a set length is over when its last evening is. The next begins only with the deal that opens
another evening, so the final standings stay up all week, and playing on has nothing to undo.
"""

from game.refusal import Refusal
from rooms.models import EndedBy, Evening, Room, Round, Status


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
    room.evenings.filter(ends_season=room.season).update(ends_season=0)
    room.season += 1
    return room.season - 1


def is_over(room: Room, latest: Evening | None) -> bool:
    """Whether the room's season has had its last evening."""
    if latest is None or latest.is_open or latest.ends_season != room.season:
        return False
    # An evening can lapse in the middle of a round, whose points are still to come.
    return latest.ended_by != EndedBy.LAPSE or not room.rounds.filter(status=Status.LIVE).exists()


def evenings_left(room: Room, latest: Evening | None) -> int | None:
    """An open evening is one of them. None if the season has no set length."""
    if is_over(room, latest):
        return 0
    return _left_besides(room, latest.number if latest and latest.is_open else None)


def ended_by_evening(room: Room, number: int) -> int:
    """The `ends_season` of an evening that is open, or about to be."""
    return room.season if _left_besides(room, number) == 1 else 0


def forget_start(row: Round) -> None:
    """Inside `changing`: this round's evening left no trace, nor does a season that it began."""
    latest = Evening.objects.filter(room=row.room_id).last()
    if latest and 0 < latest.ends_season == row.season - 1:
        Room.objects.filter(pk=row.room_id).update(season=latest.ends_season)
        Round.objects.filter(room=row.room_id, season=row.season).update(season=latest.ends_season)


def _left_besides(room: Room, number: int | None) -> int | None:
    """A season that has already outlasted its length gets one more evening, to be crowned at."""
    if not room.season_evenings:
        return None
    finished = room.rounds.filter(season=room.season, status=Status.FINISHED)
    played = set(finished.values_list("evening", flat=True).distinct()) - {number}
    return max(1, room.season_evenings - len(played))
