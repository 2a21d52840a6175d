"""Who is asking. A browser has one secret for all its rooms; a program has one for each."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import Final

from django.db.models import QuerySet

from game.refusal import Refusal
from rooms.codes import read_code
from rooms.models import Member, Room

COOKIE: Final = "mandli_device"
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
    room = Room.objects.filter(code=read_code(typed_code) or "").first()
    if room is None:
        raise Refusal("no_such_room", "No room has that code. Check it, or ask for the link.")
    return room


def memberships(secret: str) -> QuerySet[Member]:
    return Member.objects.filter(credentials__digest=digest(secret))


def find_member(room: Room, secret: str) -> Member | None:
    member = memberships(secret).filter(room=room).first()
    if member and member.removed_at:
        raise removed()
    return member


def require_member(room: Room, secret: str) -> Member:
    member = find_member(room, secret)
    if member is None:
        raise Refusal("not_a_member", "Join the room first.")
    return member


def require_open_door(room: Room, secret: str = "") -> None:
    """A locked room admits its members and nobody else."""
    if find_member(room, secret) is None and room.locked:
        raise Refusal("room_locked", "This room is locked. Ask the host to unlock it.")


def removed() -> Refusal:
    return Refusal("removed", "The host has removed you from this room.")
