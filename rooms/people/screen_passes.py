"""A big screen that was opened before its room was locked stays in for the evening."""

from datetime import timedelta
from typing import Final

from django.core.signing import BadSignature, TimestampSigner

from rooms.models import Room
from rooms.people import identity

COOKIE: Final = "mandli_screen"
LIFETIME: Final = timedelta(hours=12)


def issue(room: Room) -> str:
    return _signer().sign(room.code)


def require_entry(room: Room, secret: str, shown_pass: str) -> None:
    try:
        has_pass = _signer().unsign(shown_pass, LIFETIME) == room.code
    except BadSignature:
        has_pass = False
    # A member who was removed is refused either way.
    if identity.find_member(room, secret) is None and room.locked and not has_pass:
        raise identity.room_locked()


def _signer() -> TimestampSigner:
    return TimestampSigner(salt=COOKIE)
