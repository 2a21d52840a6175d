"""Changing who a member is, while their points stay in the ledger."""

from contextlib import suppress
from itertools import chain
from typing import Final

from django.db.models import Q

from rooms import clock
from rooms.models import Cause, PersonalKey, Room, Seat, SignOut
from rooms.people import devices, membership, redaction, trust
from rooms.people.hosting import hand_on_roles, named_person
from rooms.people.ownership import has_to_wait, on_probation
from rooms.play import loading
from rooms.play.live_round import Unplayable
from rooms.text.colours import choose_colour
from rooms.text.names import clean_name, name_key
from rooms.transactions import changing

ANONYMOUS: Final = "Anonymous"


def set_name_and_colour(room_id: int, member_id: int, typed_name: str, colour: str | None) -> None:
    with changing(room_id) as room:
        member = named_person(room, member_id)
        others = list(room.members.current().exclude(pk=member_id))
        member.name = clean_name(typed_name)
        # Two who joined before look-alike names were refused can still change colour.
        if name_key(member.name) != member.name_key:
            member.name_key = membership.unused_name_key(member.name, others)
        if colour and colour != member.colour:
            member.colour = choose_colour((other.colour for other in others), colour)
        member.save(update_fields=["name", "name_key", "colour"])


def leaving_ends_round(room_id: int, member_id: int) -> bool:
    if row := loading.live_row(room_id):
        with suppress(Unplayable):
            live = loading.load_live(row)
            if member_id in live.members_playing:
                return live.draft_leave(member_id, Cause.PLAYER, clock.now()).ends_round
    return False


def erase(room_id: int, member_id: int, keep_round: bool = False) -> None:
    """Forget who they were. Their rounds stay, and the room goes with its last person.

    With `keep_round` it refuses to end a live round, so that a page can warn of that first.
    """
    with changing(room_id) as room:
        member = room.members.get(pk=member_id)
        # It cannot be undone, and an impostor could pass the room to an accomplice by it.
        if not member.erased and trust.is_recent(member.vouched_at):
            raise has_to_wait("too_soon", member.vouched_at)
        # A removed member's credential stays, because it is what keeps them out.
        if not member.removed_at:
            devices.sign_out(member)
        selves = room.members.filter(Q(pk=member_id) | Q(merged_into=member))
        for model in (PersonalKey, SignOut):
            model.objects.filter(member__in=selves).delete()
        names = list(selves.filter(erased=False).values_list("name", flat=True))
        selves.update(
            name=ANONYMOUS,
            name_key=name_key(ANONYMOUS),
            colour="grey",
            clock_factor=1,
            erased=True,
            before_merge={},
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
        if on_probation(room) or room.members.filter(bot="", erased=False).exists():
            return
    Room.objects.filter(pk=room_id).delete()
