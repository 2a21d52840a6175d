"""A night of several deals: who is still standing, and when it ends. All run inside `changing`."""

from game.contract import Json
from game.refusal import Refusal
from game.registry import GAMES
from rooms import clock
from rooms.evenings import lapses, lifecycle
from rooms.models import Evening, Member, Night, NightSeat, Room, Round, Status, statements
from rooms.models.online import connected_members


def begin(room: Room, evening: Evening, players: list[Member]) -> Night:
    fewest = GAMES[room.game].fewest_playing
    if sum(not each.bot for each in players) < fewest:
        raise Refusal(
            "too_few_players",
            "A night takes at least %(least)s people. Bots do not count as standing.",
            least=fewest,
        )
    night = room.nights.create(evening=evening.number, game=room.game)
    NightSeat.objects.bulk_create(
        NightSeat(night=night, position=position, member=member)
        for position, member in enumerate(players)
    )
    return night


def last_of(evening: Evening | None, latest: Round | None) -> tuple[Night | None, bool]:
    """The night that the evening's last round was in, and whether it goes on.

    `latest` is the room's latest round, which is nearly always that one.
    """
    if evening and latest and latest.evening != evening.number:
        latest = lifecycle.last_round_of(evening)
    if evening is None or latest is None or (night := latest.night) is None:
        return None, False
    if latest.status == Status.LIVE:
        return night, not night.ended
    return (night, evening.is_open and not night.ended) if night.deals else (None, False)


def open_night(room_id: int) -> Night | None:
    """The night whose deal is being played, or is to follow."""
    evening = lapses.latest_evening(room_id, clock.now())
    night, goes_on = last_of(evening, statements.latest_round(room_id))
    return night if goes_on else None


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
    here, seats = connected_members(night.room_id), night.seat_of
    return {
        "deal": night.deals + 1,
        "carried": night.carried,
        "sat_down": [seat.position for seat in seats.values() if seat.is_empty],
        "absent": [it.position for pk, it in seats.items() if not (pk in here or it.member.bot)],
    }


def sit_down(room: Room, member_id: int, keep_night: bool = False) -> bool:
    """True if they are sitting out a night, now or already. `keep_night` refuses to end it."""
    now = clock.now()
    evening = lapses.latest_evening(room.pk, now)
    night, goes_on = last_of(evening, statements.latest_round(room.pk))
    if not (evening and night and (seat := night.seat_of.get(member_id))):
        return False
    if not goes_on:
        # The first of two taps may have ended the night.
        on_podium = evening.has_podium and evening.is_tonight(now)
        return on_podium and night.people_sat_down[-1:] == [member_id]
    if seat.sat_down:
        return True
    seat.sat_down = 1 + max(each.sat_down for each in night.seat_of.values())
    seat.save(update_fields=["sat_down"])
    if len(night.standing) < GAMES[night.game].fewest_playing:
        if keep_night:
            raise Refusal("would_end_round", "That would end the night for everyone.")
        end(night)
        lifecycle.call_end(evening)
    return True


def finish_deal(row: Round, carried: Json) -> None:
    night = Night.objects.get(pk=row.night_id or 0)
    night.deals += 1
    night.carried = carried
    night.save()


def end(night: Night) -> None:
    night.ended = True
    night.save(update_fields=["ended"])
