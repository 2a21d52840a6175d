"""Changing who a member is, while their points stay in the ledger."""

from typing import Final

from django.db.models import Q

from game.refusal import Refusal
from rooms import clock
from rooms.changes import devices, membership
from rooms.changes.hosting import named_person
from rooms.changes.locking import changing, changing_as_host
from rooms.changes.ownership import on_probation
from rooms.colours import choose_colour
from rooms.models import Cause, Member, Room, Seat
from rooms.names import clean_name, name_key

ANONYMOUS: Final = "Anonymous"


def restyle(room_id: int, member_id: int, typed_name: str, colour: str | None) -> None:
    with changing(room_id) as room:
        member = named_person(room, member_id)
        others = list(room.members.current().exclude(pk=member_id))
        member.name = clean_name(typed_name)
        member.name_key = membership.unused_name_key(member.name, others)
        if colour and colour != member.colour:
            member.colour = choose_colour((other.colour for other in others), colour)
        member.save(update_fields=["name", "name_key", "colour"])


def merge(room_id: int, host_id: int, duplicate_id: int, kept_id: int) -> None:
    with changing_as_host(room_id, host_id) as room:
        if duplicate_id == kept_id:
            raise Refusal("same_member", "Pick two different people.")
        duplicate, kept = pair = [named_person(room, each) for each in (duplicate_id, kept_id)]
        for member in pair:
            devices.require_no_live_hand(member)
        # They are one person, who is on whichever browser was here last.
        latest = max(pair, key=lambda member: (member.presences.exists(), member.seen_at))
        devices.sign_in(kept, list(latest.credentials.values_list("digest", flat=True)))
        devices.sign_out(duplicate)
        devices.limit_what_is_vouched_for(room, kept if latest == duplicate else duplicate)
        room.members.filter(merged_into=duplicate).update(merged_into=kept)
        room.members.filter(pk=duplicate.pk).update(merged_into=kept, removed_at=clock.now())
        _hand_on_roles(room, duplicate, kept)


def erase(room_id: int, member_id: int) -> None:
    """Forget who they were. Their rounds stay, and the room goes with its last person."""
    with changing(room_id) as room:
        member = room.members.get(pk=member_id)
        # A removed member's credential stays, because it is what keeps them out.
        if not member.removed_at:
            devices.sign_out(member)
        selves = room.members.filter(Q(pk=member_id) | Q(merged_into=member))
        selves.update(
            name=ANONYMOUS,
            name_key=name_key(ANONYMOUS),
            colour="grey",
            erased=True,
            removed_at=clock.now(),
        )
        membership.unseat(room, member_id, Cause.PLAYER)
        # After leaving, which can end the round and write a memory. A live round keeps its copy.
        selves.update(memories={})
        Seat.objects.filter(member__in=selves, round__ended_at__isnull=False).update(memory={})
        if heir := room.members.current().filter(bot="").first():
            _hand_on_roles(room, member, heir)
        # Removing or merging everyone, and then leaving, is no way to delete their history.
        if on_probation(room) or room.members.filter(bot="", erased=False).exists():
            return
    Room.objects.filter(pk=room_id).delete()


def _hand_on_roles(room: Room, leaver: Member, heir: Member) -> None:
    if room.host_id == leaver.pk:
        room.host = heir
    if room.founder_id == leaver.pk:
        room.founder = heir
