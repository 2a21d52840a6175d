"""Hourly limits for each network address, counted in the database so that processes share them."""

from contextlib import suppress
from datetime import timedelta
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Final, Literal, TypeAlias

from django.conf import settings
from django.db.models import F
from django.utils.crypto import salted_hmac

from game.refusal import Refusal
from rooms import clock, identity
from rooms.codes import read_code
from rooms.models import Room, Tally

Deed: TypeAlias = Literal["rooms", "joins", "wrong_codes"]

WINDOW: Final = timedelta(hours=1)


def spend(deed: Deed, address: str) -> None:
    if not settings.MANDLI_RATE_LIMITS:
        return
    _require_some_left(deed, address)
    key, now = _key(deed, address), clock.now()
    Tally.objects.filter(key=key, expires_at__lte=now).delete()
    Tally.objects.get_or_create(key=key, defaults={"expires_at": now + WINDOW})
    # One statement decides, so that racing processes cannot share the last one.
    left = Tally.objects.filter(key=key, count__lt=settings.MANDLI_LIMITS[deed])
    if not left.update(count=F("count") + 1):
        raise _too_many()


def find_room(typed_code: str, address: str, secret: str) -> Room:
    """After too many wrong codes even a right one is refused, or guessing would go on.

    A member is let through, so that a guesser on the same Wi-Fi locks nobody out of their room.
    """
    room = Room.objects.filter(code=read_code(typed_code) or "").first()
    if room is None:
        spend("wrong_codes", address)
        raise identity.no_such_room()
    if not identity.memberships(secret).filter(room=room).exists():
        _require_some_left("wrong_codes", address)
    return room


def forget_old_tallies() -> None:
    Tally.objects.filter(expires_at__lte=clock.now()).delete()


def _require_some_left(deed: Deed, address: str) -> None:
    used_up = Tally.objects.filter(
        key=_key(deed, address), count__gte=settings.MANDLI_LIMITS[deed], expires_at__gt=clock.now()
    )
    if settings.MANDLI_RATE_LIMITS and used_up.exists():
        raise _too_many()


def _key(deed: Deed, address: str) -> str:
    with suppress(ValueError):
        # One subscriber has a whole /64 to pick addresses from.
        if isinstance(parsed := ip_address(address), IPv6Address):
            address = str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return salted_hmac(deed, address, algorithm="sha256").hexdigest()


def _too_many() -> Refusal:
    return Refusal("rate_limited", "Too many tries from this network. Try again within the hour.")
