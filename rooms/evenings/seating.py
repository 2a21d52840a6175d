"""Who is dealt in, where they sit, and who opens."""

from random import SystemRandom
from typing import Final

from django.db.models import Q, QuerySet

from game.refusal import Refusal
from game.registry import GAMES
from rooms.models import Member, Room, Round, Seating
from rooms.transactions import changing_as_host

_chance: Final = SystemRandom()


def arrange(room_id: int, host_id: int, member_ids: list[int]) -> None:
    """Seat these members in this order from the next deal, and any others after them."""
    with changing_as_host(room_id, host_id) as room:
        if not set(member_ids) <= set(room.members.current().values_list("pk", flat=True)):
            raise Refusal("no_such_member", "That person is not in this room.")
        if len(set(member_ids)) < len(member_ids):
            raise Refusal("bad_order", "Name each person once.")
        room.seating, room.seat_order = Seating.ARRANGED, member_ids


def choose_players(room: Room, number: int) -> list[Member]:
    """Inside `changing`: those who play this round, in their order round the table."""
    game = GAMES[room.game]
    line = sorted(_ready_in_line(room.pk), key=lambda member: bool(member.bot))
    seats = game.seats_for(len(line))
    if not seats:
        raise Refusal(
            "too_few_players", "It takes at least %(least)s players.", least=game.min_seats
        )
    if crowded_out := [member.pk for member in line[seats:]]:
        room.members.filter(pk__in=crowded_out).update(crowded_out_of=number)
    if room.seating == Seating.SHUFFLE:
        return _chance.sample(line[:seats], seats)
    return sorted(line[:seats], key=lambda member: _place(room, member.pk))


def choose_opener(room: Room, players: list[Member], previous: Round | None) -> int:
    """The lead passes round the table. With shuffled seats it passes in order of arrival."""
    if previous is None:
        return _chance.randrange(len(players))
    last_opener = previous.seats.values_list("member", flat=True).get(position=previous.opener)
    places = [_place(room, member.pk) for member in players]
    later = [place for place in places if place > _place(room, last_opener)]
    return places.index(min(later or places))


def _place(room: Room, member_id: int) -> tuple[int, int]:
    order = room.seat_order if room.seating == Seating.ARRANGED else []
    return order.index(member_id) if member_id in order else len(order), member_id


def _ready_in_line(room_id: int) -> QuerySet[Member]:
    """Those crowded out most recently get seats first, then everyone in order of arrival."""
    ready = Q(presences__isnull=False, watching=False) | ~Q(bot="")
    members = Member.objects.current().filter(ready, room=room_id)
    return members.only("bot", "memories").distinct().order_by("-crowded_out_of", "pk")
