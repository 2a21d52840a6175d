"""Who is asking. A browser has one secret for all its rooms; a program has one for each."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import Final

from django.db.models import QuerySet

from game.refusal import Refusal
from rooms.codes import read_code
from rooms.db.prepared import prepared
from rooms.models import Credential, Member, Room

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
    for room in _room_with(read_code(typed_code) or ""):
        return room
    raise no_such_room()


def memberships(secret: str) -> QuerySet[Member]:
    return Member.objects.filter(credentials__digest=digest(secret))


def find_credential(room: Room, secret: str) -> Credential | None:
    credential = next(iter(_held(room.pk, digest(secret))), None)
    if credential and credential.member.removed_at:
        raise removed()
    return credential


def has_credential(room: Room, secret: str) -> bool:
    """True of a removed member too."""
    return bool(_held(room.pk, digest(secret)))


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


@prepared
def _room_with(code: str) -> QuerySet[Room]:
    return Room.objects.filter(code=code)


@prepared
def _held(room_id: int, digest: str) -> QuerySet[Credential]:
    held = Credential.objects.filter(digest=digest, member__room=room_id)
    return held.select_related("member").order_by("pk")[:1]


def room_locked() -> Refusal:
    return Refusal("room_locked", "This room is locked. Ask the host to unlock it.")


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "No room has that code. Check it, or ask for the link.")


def not_a_member() -> Refusal:
    return Refusal("not_a_member", "Join the room first.")


def removed() -> Refusal:
    return Refusal("removed", "The host has removed you from this room.")
