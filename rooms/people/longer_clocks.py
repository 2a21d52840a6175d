"""Giving one person more time than the rest of the table."""

from typing import Final

from game.refusal import Refusal
from rooms.models import Status
from rooms.people import hosting
from rooms.play import pausing
from rooms.transactions import changing_as_host

LARGEST_FACTOR: Final = 3


def set_factor(room_id: int, host_id: int, member_id: int, factor: int) -> None:
    with changing_as_host(room_id, host_id) as room:
        if not 1 <= factor <= LARGEST_FACTOR:
            raise Refusal("bad_factor", "Choose a number up to %(most)s.", most=LARGEST_FACTOR)
        member = hosting.named_person(room, member_id)
        if member.clock_factor == factor:
            return
        member.clock_factor = factor
        member.save(update_fields=["clock_factor"])
        # A clock that was shortened might have run out already.
        if member.seats.filter(round__status=Status.LIVE).exists():
            pausing.give_fresh_clocks(room)
