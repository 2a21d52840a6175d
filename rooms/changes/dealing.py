from datetime import datetime, timedelta
from random import SystemRandom
from typing import Final

from django.db.models import Q, QuerySet

from game.refusal import Refusal
from game.registry import GAMES
from rooms import clock
from rooms.changes.locking import changing_as_host
from rooms.changes.settings import round_in_progress
from rooms.db.prepared import prepared
from rooms.db.writes import insert_all
from rooms.models import Member, Room, Round, Seat, Status
from rooms.options import game_options
from rooms.play.live_round import LiveRound
from rooms.play.round_change import RoundChange

EVENING_GAP: Final = timedelta(hours=4)
"""A break this long ends an evening. Midnight does not."""

_chance: Final = SystemRandom()


def start_round(room_id: int, host_id: int) -> RoundChange:
    with changing_as_host(room_id, host_id) as room:
        previous = next(iter(_latest_round(room_id)), None)
        if previous and previous.status == Status.LIVE:
            raise round_in_progress()
        game = GAMES[room.game]
        number = previous.number + 1 if previous else 1
        players = _choose_players(room, number)
        now = clock.now()
        dealt = Round.objects.create(
            room_id=room_id,
            number=number,
            game=game.slug,
            rules_version=game.rules_version,
            options={"turn_seconds": room.turn_seconds, **game_options(room)},
            season=room.season,
            evening=_evening(previous, now),
            with_bots=any(member.bot for member in players),
            deck=game.shuffle(len(players), _chance),
            opener=_opener(players, previous),
            started_at=now,
            clocks_set_at=now,
        )
        seats = [
            Seat(
                round_id=dealt.pk,
                position=position,
                member_id=member.pk,
                bot=member.bot,
                memory=member.memories.get(game.slug, {}),
            )
            for position, member in enumerate(players)
        ]
        insert_all(seats)
    return RoundChange(room.version, LiveRound(dealt, seats))


@prepared
def _latest_round(room_id: int) -> QuerySet[Round]:
    return Round.objects.filter(room=room_id).defer("deck", "record").order_by("-number")[:1]


@prepared
def _ready_in_line(room_id: int) -> QuerySet[Member]:
    """Those crowded out most recently get seats first, then everyone in order of arrival."""
    ready = Q(presences__isnull=False, watching=False) | ~Q(bot="")
    members = Member.objects.current().filter(ready, room=room_id)
    return members.distinct().order_by("-crowded_out_of", "pk")


@prepared
def _member_in_seat(round_id: int, position: int) -> QuerySet[Seat, tuple[int]]:
    return Seat.objects.filter(round=round_id, position=position).values_list("member")


def _choose_players(room: Room, number: int) -> list[Member]:
    game = GAMES[room.game]
    line = _ready_in_line(room.pk)
    seats = game.seats_for(len(line))
    if not seats:
        raise Refusal(
            "too_few_players", "It takes at least %(least)s players.", least=game.min_seats
        )
    if crowded_out := [member.pk for member in line[seats:]]:
        room.members.filter(pk__in=crowded_out).update(crowded_out_of=number)
    return sorted(line[:seats], key=lambda member: member.pk)


def _evening(previous: Round | None, now: datetime) -> int:
    if previous is None:
        return 1
    # A closed round's end is when it was given up on, long after anyone played.
    finished = previous.status == Status.FINISHED and previous.ended_at
    return previous.evening + (now - (finished or previous.started_at) >= EVENING_GAP)


def _opener(players: list[Member], previous: Round | None) -> int:
    if previous is None:
        return _chance.randrange(len(players))
    [(last_opener,)] = _member_in_seat(previous.pk, previous.opener)
    return next((seat for seat, member in enumerate(players) if member.pk > last_opener), 0)
