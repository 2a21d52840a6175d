"""A host lets a removed person back."""

from game.refusal import Refusal
from rooms.people import membership, removals, trust
from rooms.transactions import changing_as_host


def let_back(room_id: int, host_id: int, member_id: int) -> None:
    """Their browser and key work again, and they are dealt in from the next round."""
    with changing_as_host(room_id, host_id) as room:
        trust.require_trusted_host(room)
        member = removals.removed_people(room).filter(pk=member_id).first()
        if member is None:
            raise Refusal("not_removed", "That person is not one whom you can let back in.")
        membership.reinstate(room, member)
