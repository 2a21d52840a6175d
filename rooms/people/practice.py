"""A browser's own table of bots."""

from dataclasses import replace
from itertools import cycle, islice
from typing import Final

from django.db import transaction
from django.utils.translation import gettext

from game.registry import DEFAULT_GAME, GAMES
from rooms.models import Member, Room, Seating
from rooms.people import identity, membership, profiles
from rooms.play import loading, pausing, settings
from rooms.play.options import Choices, practice_options
from rooms.text.choices import one_of
from rooms.text.names import clean_name, name_key, same_name
from rooms.transactions import changing

OPPONENTS: Final = ("easy", "easy", "medium")
_TURN_SECONDS: Final = 60


@transaction.atomic
def practice_room(
    learner: membership.Newcomer, room_name: str = "", game: str = DEFAULT_GAME
) -> Room:
    """The table that this browser already has, or a new one. A learner need not give a name."""
    game = one_of("bad_game", game, list(GAMES))
    own = identity.memberships(learner.secret or "").filter(room__practice=True, removed_at=None)
    if member := own.first():
        _rename(member, learner)
    else:
        named = replace(learner, name=learner.name.strip() or gettext("Player"))
        member = membership.create_room(named, Choices(name=room_name, turn_seconds=_TURN_SECONDS))
    room = _prepare(member, game)
    _seat_bots(member, game)
    return room


def _prepare(learner: Member, game: str) -> Room:
    """A round of that game goes on where it stopped. Otherwise the game's lesson comes next."""
    with changing(learner.room_id) as room:
        room.practice = room.hints = True
        live = loading.live_row(room.pk)
        if live and live.game == game:
            return room
        if live:
            pausing.close_unfinished(live, learner.pk)
        room.options, room.voted, room.lesson_due = practice_options(), {}, True
        settings.apply(room, Choices(game=game, seating=Seating.ARRIVAL))
        return room


def _rename(learner: Member, typed: membership.Newcomer) -> None:
    name = clean_name(typed.name) if typed.name.strip() else learner.name
    members = list(learner.room.members.current())
    for bot in members:
        if bot.bot and same_name(name, bot.name):
            bot.name = membership.free_bot_name(members)
            bot.name_key = name_key(bot.name)
            bot.save(update_fields=["name", "name_key"])
    profiles.set_name_and_colour(learner.room_id, learner.pk, name, typed.colour)


def _seat_bots(learner: Member, slug: str) -> None:
    game = GAMES[slug]
    usual = game.seats_for(1 + len(OPPONENTS)) or game.min_seats
    seats = game.lesson.seats if game.lesson else usual
    seated = learner.room.members.current().exclude(bot="").count()
    for level in islice(cycle(OPPONENTS), seated, seats - 1):
        membership.add_bot(learner.room_id, learner.pk, level if level in game.bots else None)
