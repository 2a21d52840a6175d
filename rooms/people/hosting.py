"""Who the host is, and what only a trusted one may do."""

from django.db.models import Max, QuerySet

from game.refusal import Refusal
from rooms import clock
from rooms.evenings import lapses
from rooms.models import Member, Presence, Room
from rooms.people import trust
from rooms.play import pausing
from rooms.transactions import changing, changing_as_host


def hand_over(room_id: int, host_id: int, member_id: int) -> None:
    with changing_as_host(room_id, host_id) as room:
        member = named_member(room, member_id)
        if not member.presences.exists():
            raise Refusal("member_away", "They are not here right now.")
        if trust.is_trusted(room, named_member(room, host_id)):
            room.members.filter(pk=member_id).update(trusted=True)
        # Someone who is host by chance cannot keep hosting from the founder.
        if host_id in (room.founder_id, _chosen_for_tonight(room)):
            room.chosen_host = None if member_id == room.founder_id else member
            room.host_chosen_at = clock.now()
        make_host(room, member)


def take_hosting(room_id: int, founder_id: int) -> None:
    """The founder can have hosting back at any time."""
    with changing(room_id) as room:
        if founder_id != room.founder_id:
            raise Refusal("not_founder", "Only the person who made the room can do that.")
        room.chosen_host = None
        make_host(room, named_member(room, founder_id))


def cancel_round(room_id: int, host_id: int, number: int | None = None) -> None:
    """Close the live round without points. With its `number`, a late tap spares the next one."""
    with changing_as_host(room_id, host_id) as room:
        trust.require_trusted_host(room)
        row = pausing.require_live(room_id)
        if number not in (None, row.number):
            raise Refusal("stale_prompt", "Too late: the table has moved on.")
        pausing.close_unfinished(row, host_id)


def replace_absent_host(room_id: int) -> None:
    with changing(room_id) as room:
        online = list(room.members.online())
        host = room.members.current().filter(pk=room.host_id or 0).first()
        # Checked again under the lock: the host may be back, or already replaced.
        if not online or host in online or (host and clock.now() < host.seen_at + trust.HOST_GRACE):
            return
        if not _at_the_table(room).exists():
            return
        _end_term(room)
        line = sorted(_at_the_table(room), key=lambda each: bool(host and each.pk < host.pk))
        room.host = next((each for each in line if trust.is_trusted(room, each)), line[0])
        # With the founder and every player gone for good, there is nobody left to protect.
        if not room.members.current().filter(trust.marked(room)).exists():
            room.members.filter(pk=room.host.pk).update(trusted=True)


def welcome_back(room: Room, member_id: int) -> None:
    """Inside `changing`: tonight's chosen host, or else the founder, gets hosting back.

    Anyone who has played here takes it from a stand-in, who cannot let the others in.
    """
    if member_id == room.host_id:
        return
    replaces_stand_in = room.host_id != room.founder_id and trust.has_stand_in_host(room)
    if not replaces_stand_in and member_id not in (room.founder_id, room.chosen_host_id):
        return
    member = room.members.current().filter(pk=member_id).first()
    if member and replaces_stand_in and trust.is_trusted(room, member):
        make_host(room, member)
    # Not after a mere reload, which would undo their own handing over.
    if not member or clock.now() < member.seen_at + trust.HOST_GRACE:
        return
    if _at_the_table(room).filter(pk=member_id).exists():
        return
    chosen = _chosen_for_tonight(room)
    chosen_is_hosting = chosen is not None and chosen == room.host_id
    if member_id == chosen or (member_id == room.founder_id and not chosen_is_hosting):
        make_host(room, member)


def make_host(room: Room, member: Member) -> None:
    """Inside `changing`."""
    _end_term(room)
    room.host = member


def hand_on_roles(room: Room, leaver: Member, heir: Member) -> None:
    """Inside `changing`."""
    if room.host_id == leaver.pk:
        make_host(room, heir)
    if room.chosen_host_id == leaver.pk:
        room.chosen_host = None
    if room.founder_id == leaver.pk:
        room.founder = heir


def _at_the_table(room: Room) -> QuerySet[Member]:
    """Those who are connected, and not only reading the records."""
    playing = Presence.objects.filter(member__room=room).exclude(browsers=[])
    return room.members.current().filter(pk__in=playing.values("member"))


def _end_term(room: Room) -> None:
    """Those whom a trusted host dealt in are trusted. It is noted now, to keep dealing cheap."""
    if room.host and trust.is_trusted(room, room.host):
        dealt_in = room.members.filter(seats__round__number__gt=room.host_since_round, bot="")
        dealt_in.filter(trusted=False).update(trusted=True)
        room.members.filter(pk=room.host.pk).update(trusted=True)
    room.host_since_round = room.rounds.aggregate(latest=Max("number", default=0))["latest"]


def _chosen_for_tonight(room: Room) -> int | None:
    """Whom the founder handed over to, until the evening in which they did so is over."""
    if room.chosen_host_id is None or room.host_chosen_at is None:
        return None
    if not lapses.is_same_evening(room.pk, room.host_chosen_at, clock.now()):
        room.chosen_host = None
    return room.chosen_host_id


def named_person(room: Room, member_id: int) -> Member:
    return named_member(room, member_id, bot="")


def named_member(room: Room, member_id: int, **filters: str) -> Member:
    member = room.members.current().filter(pk=member_id, **filters).first()
    if member is None:
        raise Refusal("no_such_member", "That person is not in this room.")
    return member
