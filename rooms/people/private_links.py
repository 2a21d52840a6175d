"""Sign-in links that the browser which made one can be shown again.

Only a link's hash is stored. Its secret is worked out from the maker's own secret and the
server's secret key, so the maker can have it again, and a copy of the database cannot.
"""

from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from django.utils.crypto import salted_hmac

from rooms import clock
from rooms.models import Member, MovingLink
from rooms.people import identity
from rooms.people.devices import LIFETIME, store_moving_link
from rooms.transactions import changing


class PrivateLink(NamedTuple):
    secret: str
    expires_at: datetime
    is_new: bool = False

    @property
    def digest(self) -> str:
        return identity.digest(self.secret)

    @property
    def minutes_left(self) -> int:
        return ceil((self.expires_at - clock.now()) / timedelta(minutes=1))


def working_link(member: Member, maker_secret: str) -> PrivateLink | None:
    """The member's link, if it still works and this is who made it."""
    if stored := MovingLink.objects.filter(member=member, expires_at__gt=clock.now()).first():
        link = PrivateLink(_secret(member, maker_secret, stored.expires_at), stored.expires_at)
        if link.digest == stored.digest:
            return link
    return None


def get_or_make(
    member: Member,
    maker_secret: str,
    *,
    keep: bool = True,
    replaces: str = "",
    by_operator: bool = False,
) -> PrivateLink:
    """A working link is cancelled only without `keep`, or if `replaces` is its digest."""
    with changing(member.room_id):
        working = working_link(member, maker_secret)
        if working and keep and working.digest != replaces:
            return working
        expires_at = clock.now() + LIFETIME
        # Within one tick of the clock, the new link would be the old one.
        if working and working.expires_at == expires_at:
            expires_at -= timedelta(microseconds=1)
        link = PrivateLink(_secret(member, maker_secret, expires_at), expires_at, is_new=True)
        store_moving_link(member, link.secret, expires_at, by_operator)
        return link


def _secret(member: Member, maker_secret: str, expires_at: datetime) -> str:
    source = f"{member.pk} {expires_at.timestamp():.6f} {maker_secret}".encode(errors="replace")
    return salted_hmac("mandli.private-link", source, algorithm="sha256").hexdigest()
