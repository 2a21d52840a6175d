"""How a room arranges its evenings, in words."""

from collections import Counter

from rooms import clock
from rooms.admin.base import name_of
from rooms.evenings import plans
from rooms.models import Answer, Member, Room, Seating
from rooms.operating.wording import counted
from rooms.web.admin_times import moment


def plan_of(room: Room) -> str:
    if not (start := plans.next_evening(room, clock.now())):
        return "None is planned"
    replies = Counter(plans.answers(room, start).values())
    tally = ", ".join(f"{replies[reply]} {reply}" for reply in Answer.values)
    repeat = f"Every {start:%A}" if room.plan.weekly else "Once,"
    return (
        f"{moment(start, room)}. {repeat} at {start:%H:%M} in {room.time_zone}. Replies: {tally}."
    )


def reply_of(member: Member) -> str:
    if not (start := plans.next_evening(member.room, clock.now())):
        return "None is planned"
    reply = plans.answers(member.room, start).get(member.pk)
    return f"{moment(start, member.room)}. {f'Replied {reply}' if reply else 'No reply'}."


def target_of(room: Room) -> str:
    """
    >>> target_of(Room(play_to_rounds=5, play_to_points=100))
    '5 rounds or 100 points'
    """
    targets = ((room.play_to_rounds, "round"), (room.play_to_points, "point"))
    return " or ".join(counted(*target) for target in targets if target[0]) or "No set end"


def seating_of(room: Room) -> str:
    if room.seating != Seating.ARRANGED:
        return "Shuffled at each deal" if room.seating == Seating.SHUFFLE else "In order of arrival"
    members = room.members.current().in_bulk(room.seat_order)
    names = ", ".join(name_of(members[pk]) for pk in room.seat_order if pk in members)
    return f"In the host's order: {names}" if names else "In the host's order"
