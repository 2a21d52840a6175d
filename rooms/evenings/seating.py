"""Who is dealt in, where they sit, and who opens."""

from collections.abc import Iterable
from random import SystemRandom
from typing import Final

from game.refusal import Refusal
from game.registry import GAMES
from rooms.models import Member, Room, Round, Seating, statements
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


def next_in_line(room: Room, ready: Iterable[Member]) -> tuple[list[Member], list[Member]]:
    """Those whom a deal would seat, and those whom it would crowd out.

    People come before bots, then those crowded out most recently, then the first to arrive.
    """
    line = sorted(ready, key=lambda member: (bool(member.bot), -member.crowded_out_of, member.pk))
    seats = GAMES[room.game].seats_for(len(line))
    return (line[:seats], line[seats:]) if seats else ([], [])


def choose_players(room: Room, number: int) -> tuple[list[Member], bool]:
    """Inside `changing`: the players in their order round the table, and whether others wait."""
    players, crowded_out = next_in_line(room, statements.ready_to_play(room.pk))
    if not players:
        least = GAMES[room.game].min_seats
        raise Refusal("too_few_players", "It takes at least %(least)s players.", least=least)
    if crowded_out:
        room.members.filter(pk__in=[it.pk for it in crowded_out]).update(crowded_out_of=number)
    if room.seating == Seating.SHUFFLE:
        _chance.shuffle(players)
    else:
        players.sort(key=lambda member: _place(room, member.pk))
    return players, bool(crowded_out)


def choose_opener(room: Room, players: list[Member], previous: Round | None) -> int:
    """The lead passes round the table. With shuffled seats it passes in order of arrival."""
    if previous is None:
        return _chance.randrange(len(players))
    last_opener = statements.member_who_opened(previous)
    places = [_place(room, member.pk) for member in players]
    later = [place for place in places if place > _place(room, last_opener)]
    return places.index(min(later or places))


def _place(room: Room, member_id: int) -> tuple[int, int]:
    order = room.seat_order if room.seating == Seating.ARRANGED else []
    return order.index(member_id) if member_id in order else len(order), member_id
