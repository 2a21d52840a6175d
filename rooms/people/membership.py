"""Making a room, joining it, and giving up or losing a seat."""

from dataclasses import dataclass
from itertools import chain, count
from typing import Final

import regex
from django.conf import settings as site_settings
from django.db import transaction

from game.refusal import Refusal
from game.registry import DEFAULT_GAME, GAMES
from rooms import clock
from rooms.evenings import nights
from rooms.models import Cause, Member, Room
from rooms.people import identity, ownership, trust
from rooms.people.hosting import named_member
from rooms.people.removals import removed_people
from rooms.play import endings, loading, moves, pausing, settings
from rooms.play.options import Choices
from rooms.text.choices import one_of
from rooms.text.colours import choose_colour
from rooms.text.names import LONGEST, clean_name, name_key, same_name
from rooms.transactions import changing, changing_as_host

BOT_NAMES: Final = ("Jalebi", "Laddoo", "Barfi", "Mirchi", "Samosa", "Chutney", "Kulfi", "Papad")


@dataclass(frozen=True, slots=True)
class Newcomer:
    secret: str | None
    name: str
    colour: str | None = None
    watch: bool = False
    bot: str = ""
    browser_label: str = ""


@transaction.atomic
def create_room(host: Newcomer, choices: Choices | None = None) -> Member:
    room = Room.objects.create(game=DEFAULT_GAME, created_at=clock.now())
    settings.apply(room, choices or Choices())
    room.host = room.founder = member = _admit(room, host)
    room.save()
    return member


def join(room_id: int, newcomer: Newcomer) -> Member:
    with changing(room_id) as room:
        # A form that is sent twice joins once.
        if member := identity.find_member(room, newcomer.secret or ""):
            return member
        if room.locked:
            raise identity.room_locked()
        room.practice = False  # With company it is a real room, which practice never takes over.
        return _admit(room, newcomer)


def add_bot(room_id: int, host_id: int, level: str | None) -> None:
    with changing_as_host(room_id, host_id) as room:
        game = GAMES[room.game]
        levels = list(game.bots)
        # A game with one bot takes any level, so that a program can ask the same of every game.
        chosen = one_of("bad_level", level, levels) if level and levels[1:] else levels[0]
        others = list(room.members.current())
        if sum(bool(other.bot) for other in others) >= game.max_seats:
            raise Refusal("too_many_bots", "There is no seat for another bot.")
        name = free_bot_name(others)
        # A bot that comes back is the same bot, so that the standings list its name once.
        if bot := room.members.exclude(bot="").filter(name=name).last():
            bot.bot, bot.colour = chosen, choose_colour((it.colour for it in others), None)
            reinstate(room, bot)
        else:
            _admit(room, Newcomer(secret=None, name=name, bot=chosen))


def free_bot_name(members: list[Member]) -> str:
    names = chain(BOT_NAMES, (f"Bot {number}" for number in count(1)))
    return next(name for name in names if not any(same_name(name, it.name) for it in members))


def leave(room_id: int, member_id: int, keep_round: bool = False) -> None:
    with changing(room_id) as room:
        # The bots do not play on without their learner.
        if room.practice and (row := loading.live_row(room_id)):
            pausing.close_unfinished(row, member_id)
            return
        # Sitting down lasts for one night, and the next deals them in again.
        if not nights.sit_down(room, member_id, keep_round):
            room.members.filter(pk=member_id).update(watching=True)
        _leave_round(room, member_id, Cause.PLAYER, keep_round)


def sit(room_id: int, member_id: int) -> None:
    with changing(room_id) as room:
        room.members.filter(pk=member_id).update(watching=False)


def remove(room_id: int, host_id: int, member_id: int, keep_round: bool = False) -> None:
    with changing_as_host(room_id, host_id) as room:
        if member_id == host_id:
            raise Refusal("cannot_remove_self", "Make someone else the host first.")
        if member_id == room.founder_id:
            raise Refusal(
                "cannot_remove_founder", "The person who made the room cannot be removed."
            )
        member = named_member(room, member_id)
        if not member.bot and trust.is_trusted(room, member):
            trust.require_trusted_host(room)
        member.removed_at = clock.now()
        member.save(update_fields=["removed_at"])
        unseat(room, member_id, Cause.HOST, keep_round)


def readmit(room_id: int, founder_id: int, member_id: int) -> None:
    """The founder undoes a removal. The member's browser and key work again."""
    with changing(room_id) as room:
        ownership.require_founder(named_member(room, founder_id))
        if not (member := removed_people(room).filter(pk=member_id).first()):
            raise Refusal("no_such_member", "That person is not in this room.")
        reinstate(room, member)


def reinstate(room: Room, member: Member) -> None:
    """Inside `changing`: make them a member again, with a number if their name has been taken."""
    taken = list(room.members.current().values_list("name", flat=True))
    _require_space(len(taken))
    stem = "".join(regex.findall(r"\X", member.name)[: LONGEST - 4])
    names = chain([member.name], (f"{stem} {number}" for number in count(2)))
    member.name = next(name for name in names if not any(same_name(name, it) for it in taken))
    member.name_key, member.removed_at = name_key(member.name), None
    member.save()


def person_named(room: Room, typed: str) -> Member | None:
    """Of two whose names look alike, the one who spells it this way."""
    alike = [each for each in room.members.current().filter(bot="") if same_name(typed, each.name)]
    return min(alike, key=lambda each: each.name_key != name_key(typed), default=None)


def unused_name_key(name: str, others: list[Member]) -> str:
    if any(same_name(name, other.name) for other in others):
        raise name_taken()
    return name_key(name)


def name_taken() -> Refusal:
    return Refusal("name_taken", "Someone here already has that name.")


def _require_space(members: int) -> None:
    if members >= (most := site_settings.MANDLI_LIMITS["members"]):
        raise Refusal("room_full", "A room holds up to %(most)s people.", most=most)


def _admit(room: Room, newcomer: Newcomer) -> Member:
    name = clean_name(newcomer.name)
    others = list(room.members.current())
    key = unused_name_key(name, others)
    _require_space(len(others))
    now = clock.now()
    member = room.members.create(
        name=name,
        name_key=key,
        colour=choose_colour((other.colour for other in others), newcomer.colour),
        watching=newcomer.watch,
        bot=newcomer.bot,
        joined_at=now,
        seen_at=now,
    )
    if newcomer.secret:
        member.credentials.create(
            digest=identity.digest(newcomer.secret), label=newcomer.browser_label
        )
    return member


def unseat(room: Room, member_id: int, cause: Cause, keep_round: bool = False) -> None:
    """Inside `changing`: take them out of the live round and the night, if they are in them.

    With `keep_round` it refuses to end either, so that a page can warn of that first.
    """
    nights.sit_down(room, member_id, keep_round)
    _leave_round(room, member_id, cause, keep_round)


def _leave_round(room: Room, member_id: int, cause: Cause, keep_round: bool) -> None:
    row = loading.live_row(room.pk)
    was_seated = row and row.seats.filter(member=member_id, left=False).update(left=True)
    if row and was_seated and (live := endings.load_or_set_aside(row)):
        draft = live.draft_leave(member_id, cause, clock.now())
        if keep_round and draft.ends_round:
            raise Refusal("would_end_round", "That would end the round for everyone.")
        moves.append(live, draft)
        pausing.follow_presence(room)
