"""Changing who a member is, while their points stay in the ledger."""

from contextlib import suppress
from itertools import chain
from typing import Final

from django.db.models import Q, QuerySet

from rooms import clock
from rooms.models import Cause, Credential, Key, Member, Room, Seat
from rooms.people import membership, redaction, trust
from rooms.people.hosting import hand_on_roles, named_person
from rooms.play import loading
from rooms.play.live_round import Unplayable
from rooms.text.colours import choose_colour
from rooms.text.names import clean_name, name_key, same_name
from rooms.transactions import changing

ANONYMOUS: Final = "Anonymous"
MOST_EARLIER_NAMES: Final = 50


def set_name_and_colour(room_id: int, member_id: int, typed_name: str, colour: str | None) -> None:
    with changing(room_id) as room:
        member = named_person(room, member_id)
        others = list(room.members.current().exclude(pk=member_id))
        earlier = dict.fromkeys([*member.earlier_names, member.name])
        member.name = clean_name(typed_name)
        member.earlier_names = [it for it in earlier if it != member.name][-MOST_EARLIER_NAMES:]
        # Two who joined before look-alike names were refused can still change colour.
        if name_key(member.name) != member.name_key:
            member.name_key = membership.unused_name_key(member.name, others)
        if colour and colour != member.colour:
            member.colour = choose_colour((other.colour for other in others), colour)
        member.save(update_fields=["name", "name_key", "earlier_names", "colour"])


def leaving_ends_round(room_id: int, member_id: int) -> bool:
    if row := loading.live_row(room_id):
        with suppress(Unplayable):
            live = loading.load_live(row)
            if member_id in live.members_playing:
                return live.draft_leave(member_id, Cause.PLAYER, clock.now()).ends_round
    return False


def erasable_by_founder(room: Room) -> QuerySet[Member]:
    people = room.members.filter(bot="", erased=False, merged_into=None)
    return people.exclude(pk=room.founder_id or 0)


def erase(room_id: int, member_id: int, keep_round: bool = False) -> None:
    """Forget who they were. Their rounds stay, and the room goes with its last person.

    With `keep_round` it refuses to end a live round, so that a page can warn of that first.
    """
    with changing(room_id) as room:
        member = room.members.get(pk=member_id)
        # A removed member's credential stays, because it is what keeps them out.
        if not member.removed_at:
            Credential.objects.filter(member=member).delete()
        selves = room.members.filter(Q(pk=member_id) | Q(merged_into=member))
        Key.objects.filter(member__in=selves).delete()
        room.requests.filter(member__in=selves).delete()
        names = _names_of(room, list(selves.filter(erased=False)))
        selves.update(
            name=ANONYMOUS,
            name_key=name_key(ANONYMOUS),
            colour="grey",
            clock_factor=1,
            erased=True,
            before_merge={},
            earlier_names=[],
            removed_at=clock.now(),
        )
        redaction.redact_room(room, names, ANONYMOUS)
        membership.unseat(room, member_id, Cause.PLAYER, keep_round)
        # After leaving, which can end the round and write a memory. A live round keeps its copy.
        selves.update(memories={})
        Seat.objects.filter(member__in=selves, round__ended_at__isnull=False).update(memory={})
        if people := list(room.members.current().filter(bot="")):
            played = (each for each in people if each.seats.exists())
            trusted = (each for each in people if trust.is_trusted(room, each))
            hand_on_roles(room, member, next(chain(trusted, played, people)))
        # Removing or merging everyone, and then leaving, is no way to delete their history.
        if room.members.filter(bot="", erased=False).exists():
            return
    Room.objects.filter(pk=room_id).delete()


def _names_of(room: Room, selves: list[Member]) -> list[str]:
    """Every name that they have had, except an earlier one that is now somebody else's."""
    others = [each.name for each in room.members.filter(erased=False) if each not in selves]
    earlier = (name for each in selves for name in each.earlier_names)
    free = [name for name in earlier if not any(same_name(name, other) for other in others)]
    return [each.name for each in selves] + free
