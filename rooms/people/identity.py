"""Who is asking. A browser has one secret for all its rooms; a program has one for each."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import Final

from django.db.models import QuerySet

from game.refusal import Refusal
from rooms.codes import read_code
from rooms.limits import hourly
from rooms.models import Credential, Member, Room
from rooms.transactions import no_such_room

COOKIE: Final = "mandli_device"
NEWCOMER_COOKIE: Final = "mandli_newcomer"
"""The secret that a browser will have if it turns out to have none."""
COOKIE_SECONDS: Final = 400 * 24 * 60 * 60  # The longest that browsers allow.


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """What is stored in place of a secret. Secrets are random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def bearer_token(authorization: str) -> str | None:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def presented_secret(authorization: str, cookies: Mapping[str, str]) -> str:
    token = bearer_token(authorization)
    return cookies.get(COOKIE, "") if token is None else token


def find_room(typed_code: str) -> Room:
    if room := Room.objects.filter(code=read_code(typed_code) or "").first():
        return room
    raise no_such_room()


def find_room_for_visitor(typed_code: str, address: str, secret: str) -> Room:
    """After too many wrong codes even a right one is refused, or guessing would go on.

    A member is let through, so that a guesser on the same Wi-Fi locks nobody out of their room.
    """
    try:
        room = find_room(typed_code)
    except Refusal:
        hourly.spend("wrong_codes", address)
        raise
    if hourly.is_used_up("wrong_codes", address) and not has_credential(room, secret):
        raise hourly.too_many()
    return room


def memberships(secret: str) -> QuerySet[Member]:
    return Member.objects.filter(credentials__digest=digest(secret))


def find_credential(room: Room, secret: str) -> Credential | None:
    credential = _held(room, secret).select_related("member").first()
    if credential and credential.member.removed_at:
        raise removed()
    return credential


def has_credential(room: Room, secret: str) -> bool:
    """True of a removed member too."""
    return _held(room, secret).exists()


def require_credential(room: Room, secret: str) -> Credential:
    if credential := find_credential(room, secret):
        return credential
    raise not_a_member()


def find_member(room: Room, secret: str) -> Member | None:
    credential = find_credential(room, secret)
    return credential.member if credential else None


def require_member(room: Room, secret: str) -> Member:
    return require_credential(room, secret).member


def require_open_door(room: Room, secret: str = "") -> None:
    """A locked room admits its members and nobody else."""
    if find_member(room, secret) is None and room.locked:
        raise room_locked()


def _held(room: Room, secret: str) -> QuerySet[Credential]:
    return Credential.objects.filter(digest=digest(secret), member__room=room.pk)


def room_locked() -> Refusal:
    return Refusal("room_locked", "This room is locked. Ask the host to unlock it.")


def not_a_member() -> Refusal:
    return Refusal("not_a_member", "Join the room first.")


def removed() -> Refusal:
    return Refusal("removed", "The host has removed you from this room.")
