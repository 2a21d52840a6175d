"""Hourly limits for each network address, counted in the database so that processes share them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Final, Literal, TypeAlias

from django.conf import settings
from django.db.models import F
from django.utils.crypto import salted_hmac

from game.refusal import Refusal
from rooms import clock
from rooms.limits.allowance import network_of
from rooms.models import Tally

LimitName: TypeAlias = Literal["rooms", "joins", "wrong_codes", "wrong_keys"]

WINDOW: Final = timedelta(hours=1)
MOST_WRONG_KEYS: Final = 30


def spend(deed: LimitName, address: str) -> None:
    if not settings.MANDLI_RATE_LIMITS:
        return
    if is_used_up(deed, address):
        raise too_many()
    key, now = _key(deed, address), clock.now()
    Tally.objects.filter(key=key, expires_at__lte=now).delete()
    Tally.objects.get_or_create(key=key, defaults={"expires_at": now + WINDOW})
    # One statement decides, so that racing processes cannot share the last one.
    left = Tally.objects.filter(key=key, count__lt=_most(deed))
    if not left.update(count=F("count") + 1):
        raise too_many()


@contextmanager
def guessing_a_key(address: str) -> Iterator[None]:
    """A guess is paid for first, so that many at once cannot outrun the count. A hit is free."""
    spend("wrong_keys", address)
    yield
    Tally.objects.filter(key=_key("wrong_keys", address), count__gt=0).update(count=F("count") - 1)


def forget_old_tallies() -> None:
    Tally.objects.filter(expires_at__lte=clock.now()).delete()


def _most(deed: LimitName) -> int:
    return MOST_WRONG_KEYS if deed == "wrong_keys" else settings.MANDLI_LIMITS[deed]


def is_used_up(deed: LimitName, address: str) -> bool:
    if not settings.MANDLI_RATE_LIMITS:
        return False
    tally = Tally.objects.filter(key=_key(deed, address), expires_at__gt=clock.now())
    return tally.filter(count__gte=_most(deed)).exists()


def _key(deed: LimitName, address: str) -> str:
    return salted_hmac(deed, network_of(address), algorithm="sha256").hexdigest()


def too_many() -> Refusal:
    return Refusal("rate_limited", "Too many tries from this network. Try again within the hour.")
