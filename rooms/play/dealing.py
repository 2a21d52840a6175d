from datetime import datetime
from random import SystemRandom
from typing import Final

from game.lesson import LEARNER, LESSON, Lesson
from game.registry import GAMES
from rooms import clock
from rooms.evenings import lifecycle, nights, seating
from rooms.models import Member, Room, Round, Seat, Status, statements
from rooms.play.live_round import LiveRound
from rooms.play.options import game_options
from rooms.play.round_change import RoundChange
from rooms.play.settings import round_in_progress
from rooms.transactions import changing_as_host

_chance: Final = SystemRandom()


def start_round(room_id: int, host_id: int, at: datetime | None = None) -> RoundChange:
    """`at` dates the deal, for a history that is made up."""
    with changing_as_host(room_id, host_id) as room:
        previous = statements.latest_round(room_id)
        if previous and previous.status == Status.LIVE:
            raise round_in_progress()
        game = GAMES[room.game]
        number = previous.number + 1 if previous else 1
        # Practice is for its learner, even one who has just left a round of it.
        rejoined = room.practice and room.members.filter(watching=True).update(watching=False)
        now = clock.now()
        dealt_at = at or now
        season = room.season
        evening = lifecycle.for_deal(room, previous, dealt_at)
        last_night, goes_on = nights.last_of(evening, previous)
        night = last_night if goes_on else None
        players, others_wait = (
            (nights.players_of(night), False) if night else seating.choose_players(room, number)
        )
        options = game_options(room)
        if lesson := _take_lesson(room, players):
            players, options = players[: lesson.seats], {**options, **lesson.options, LESSON: True}
        if night is None and game.is_night(options):
            night = nights.begin(room, evening, players)
        dealt = Round.objects.create(
            room_id=room_id,
            number=number,
            game=game.slug,
            rules_version=game.rules_version,
            options={"turn_seconds": room.turn_seconds, **options},
            voted=room.voted.get(game.slug, {}),
            night=night,
            night_so_far=nights.so_far(night) if night else {},
            season=room.season,
            evening=evening.number,
            with_bots=any(member.bot for member in players),
            deck=lesson.deck(_chance) if lesson else game.shuffle(len(players), _chance),
            opener=LEARNER if lesson else seating.choose_opener(room, players, previous),
            started_at=dealt_at,
            clocks_set_at=now,
        )
        seats = [
            Seat(
                round_id=dealt.pk,
                position=position,
                member_id=member.pk,
                left=night is not None and night.seat_of[member.pk].is_empty,
                bot=member.bot,
                memory=member.memories.get(game.slug, {}),
            )
            for position, member in enumerate(players)
        ]
        Seat.objects.bulk_create(seats)
    changed_room = bool(rejoined) or others_wait or room.season != season
    return RoundChange(room.version, LiveRound(dealt, seats), room, evening, changed_room)


def _take_lesson(room: Room, players: list[Member]) -> Lesson | None:
    """It is dealt once, and only while the table is as Practice set it."""
    lesson = GAMES[room.game].lesson if room.practice and room.lesson_due else None
    room.lesson_due = False
    return lesson if lesson and len(players) >= lesson.seats and not players[LEARNER].bot else None
