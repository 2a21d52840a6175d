"""Recording that a host vouched for a browser. `rooms.trust` reads it."""

from datetime import datetime

from rooms.models import Member, Room
from rooms.trust import PROBATION as PROBATION
from rooms.trust import has_stand_in_host as has_stand_in_host
from rooms.trust import is_recent as is_recent
from rooms.trust import is_trusted as is_trusted
from rooms.trust import marked as marked
from rooms.trust import require_trusted_host as require_trusted_host
from rooms.trust import stand_in_host as stand_in_host


def set_vouched_at(room: Room, member: Member, when: datetime | None) -> None:
    """Inside `changing`: note when a host gave their word for the member's browser, if one did."""
    member.vouched_at = when
    member.save(update_fields=["vouched_at"])
    if member.pk == room.founder_id:
        room.founder_vouched_at = when
