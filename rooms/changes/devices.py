"""Staying the same member on another phone.

A member is on one browser at a time: every way in signs the others out, so nobody can look at a
hand without its owner noticing.
"""

import secrets
from datetime import timedelta
from typing import Final

from game.refusal import Refusal
from rooms import clock, identity
from rooms.changes.hosting import named_person
from rooms.changes.locking import changing, changing_as_host
from rooms.models import Claim, Credential, Member, MovingLink, Room, Status

LIFETIME: Final = timedelta(minutes=15)
MOST_CLAIMS: Final = 10


def make_moving_link(member: Member) -> str:
    """The secret for a new link. Any earlier link stops working."""
    secret = identity.new_secret()
    fields = {"digest": identity.digest(secret), "expires_at": clock.now() + LIFETIME}
    MovingLink.objects.update_or_create(member=member, defaults=fields)
    return secret


def find_moving_link(room: Room, secret: str) -> MovingLink:
    usable = MovingLink.objects.filter(
        member__room=room, member__removed_at=None, expires_at__gt=clock.now()
    )
    if link := usable.filter(digest=identity.digest(secret)).first():
        return link
    raise Refusal("link_spent", "That link has been used or has expired. Make a new one.")


def move_here(room_id: int, link_secret: str, device_secret: str) -> None:
    with changing(room_id) as room:
        identity.find_member(room, device_secret)  # Refuses a browser that was removed.
        link = find_moving_link(room, link_secret)
        sign_in(link.member, [identity.digest(device_secret)])


def claim(room_id: int, member_id: int, device_secret: str) -> None:
    with changing(room_id) as room:
        identity.require_open_door(room, device_secret)
        member = named_person(room, member_id)
        digest, claims = identity.digest(device_secret), Claim.objects.filter(member__room=room)
        (claims.filter(digest=digest) | claims.filter(expires_at__lte=clock.now())).delete()
        if claims.count() >= MOST_CLAIMS:
            raise Refusal("too_many_claims", "The host has too many requests waiting.")
        pin = f"{secrets.randbelow(10_000):04}"
        member.claims.create(digest=digest, pin=pin, expires_at=clock.now() + LIFETIME)


def answer_claim(room_id: int, host_id: int, claim_id: int, approve: bool) -> None:
    with changing_as_host(room_id, host_id) as room:
        asked = Claim.objects.filter(member__room=room, pk=claim_id).first()
        if asked is None or (approve and asked.expires_at <= clock.now()):
            raise Refusal("no_such_claim", "That request has lapsed.")
        if approve:
            require_no_live_hand(named_person(room, asked.member_id))
            sign_in(asked.member, [asked.digest])
            limit_what_is_vouched_for(room, asked.member)
        else:
            asked.delete()


def limit_what_is_vouched_for(room: Room, member: Member) -> None:
    """Inside `changing`: the host's word gives points, but no old hand and no room to delete."""
    for seat in member.seats.filter(round__ended_at__isnull=False).order_by("-round__number")[:1]:
        seat.last_view = {"you": seat.position, "hand": []}
        seat.save(update_fields=["last_view"])
    if member.pk == room.founder_id != room.host_id:
        room.founder_vouched_at = clock.now()


def require_no_live_hand(member: Member) -> None:
    if member.seats.filter(round__status=Status.LIVE, left=False).exists():
        raise Refusal("in_a_live_hand", "They are holding cards. Wait until this round is over.")


def sign_in(member: Member, digests: list[str]) -> None:
    """Inside `changing`: make these the member's only credentials, and theirs alone."""
    sign_out(member)
    Credential.objects.filter(member__room=member.room_id, digest__in=digests).delete()
    Claim.objects.filter(member__room=member.room_id, digest__in=digests).delete()
    Credential.objects.bulk_create(Credential(member=member, digest=each) for each in digests)


def sign_out(member: Member) -> None:
    for model in (Credential, MovingLink, Claim):
        model.objects.filter(member=member).delete()
