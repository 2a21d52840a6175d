"""Recording that a host vouched for a browser. `rooms.trust` reads it."""

from rooms.trust import PROBATION as PROBATION
from rooms.trust import has_stand_in_host as has_stand_in_host
from rooms.trust import is_recent as is_recent
from rooms.trust import is_trusted as is_trusted
from rooms.trust import marked as marked
from rooms.trust import require_trusted_host as require_trusted_host
from rooms.trust import stand_in_host as stand_in_host
