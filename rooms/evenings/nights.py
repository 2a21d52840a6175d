"""A night of several deals: who is still standing, and when it ends. All run inside `changing`."""

from game.contract import Json
from game.refusal import Refusal
from game.registry import GAMES
from rooms.evenings import tonight
from rooms.models import Member, Night, Room, Round
from rooms.models.online import connected_members


def begin(room: Room, evening: int, players: list[Member]) -> Night:
    fewest = GAMES[room.game].fewest_playing
    if sum(not each.bot for each in players) < fewest:
        raise Refusal(
            "too_few_players",
            "A night takes at least %(least)s people. Bots do not count as standing.",
            least=fewest,
        )
    return room.nights.create(
        evening=evening,
        game=room.game,
        seated=[each.pk for each in players],
        bots=[each.pk for each in players if each.bot],
    )


def players_of(night: Night) -> list[Member]:
    """Everyone keeps their seat all night, also those who have sat down or are away."""
    fewest = GAMES[night.game].fewest_playing
    if len(connected_members(night.room_id) & set(night.standing)) < fewest:
        raise Refusal(
            "too_few_players",
            "The deal waits until %(least)s of those standing are here.",
            least=fewest,
        )
    members = Member.objects.in_bulk(night.seated)
    return [members[pk] for pk in night.seated]


def so_far(night: Night) -> Json:
    """What a round stores of its night at the deal, so that it replays without it."""
    here = connected_members(night.room_id) | set(night.bots)
    return {
        "deal": night.deals + 1,
        "carried": night.carried,
        "sat_down": [night.seated.index(each) for each in night.sat_down],
        "absent": [seat for seat, member in enumerate(night.seated) if member not in here],
    }


def sit_down(room: Room, member_id: int, keep_night: bool = False) -> bool:
    """True if they were standing. With `keep_night` it refuses to end the night."""
    latest = tonight.latest_round(room.pk)
    night = tonight.open_night(room, latest)
    if not (latest and night) or member_id not in night.seated or member_id in night.sat_down:
        return False
    night.sat_down = [*night.sat_down, member_id]
    if len(night.standing) < GAMES[night.game].fewest_playing:
        if keep_night:
            raise Refusal("would_end_round", "That would end the night for everyone.")
        night.ended, room.last_round = True, latest.number
    night.save()
    return True


def finish_deal(row: Round, carried: Json) -> None:
    night = Night.objects.get(pk=row.night_id or 0)
    night.deals += 1
    night.carried = carried
    night.save()


def end(latest: Round) -> None:
    Night.objects.filter(pk=latest.night_id or 0).update(ended=True)


def follow_merge(room: Room, duplicate_id: int, kept_id: int) -> None:
    """Someone who joined again during a night, and was merged, keeps their seat in it."""
    latest = tonight.latest_round(room.pk)
    if latest and (night := latest.night):
        night.seated = [kept_id if each == duplicate_id else each for each in night.seated]
        night.sat_down = [kept_id if each == duplicate_id else each for each in night.sat_down]
        night.save()
