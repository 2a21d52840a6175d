"""Making, revoking and using personal keys.

A browser that a host vouched for may be an impostor's. It can make a key of its own, but cannot
revoke the member's established one, and that one then undoes whatever keys came after it.
"""

from datetime import datetime, timedelta
from typing import Final

from game.refusal import Refusal
from rooms import clock
from rooms.models import Member, PersonalKey, SignInMethod
from rooms.people import devices, identity, trust
from rooms.people.hosting import named_person
from rooms.text import keys
from rooms.transactions import changing

PROTECTION: Final = timedelta(days=30)
"""How long an established key is safe from such a browser. Its owner may miss an evening or two."""


def make_key(room_id: int, member_id: int, latest_seen: int | None = None) -> str:
    """A key in place of the member's others. With `latest_seen`, a repeat replaces nothing."""
    key = keys.new_key()
    digest = keys.digest(key)
    with changing(room_id) as room:
        member = named_person(room, member_id)
        if latest_seen not in (None, latest_key(member)):
            raise Refusal(
                "key_made",
                "A key is shown only once. If you missed yours, make a new one.",
            )
        _revoke(member)
        member.keys.create(digest=digest, created_at=clock.now(), vouched_at=member.vouched_at)
    return key


def revoke_keys(room_id: int, member_id: int) -> None:
    with changing(room_id) as room:
        _revoke(named_person(room, member_id))


def latest_key(member: Member) -> int:
    return max(member.keys.values_list("pk", flat=True), default=0)


def needs_key(member: Member) -> bool:
    """Someone who had to ask a host has evidently lost any earlier key."""
    return not member.keys.filter(vouched_at=member.vouched_at).exists()


def protected_until(key: PersonalKey, member: Member) -> datetime | None:
    """When the member's present browser can first revoke the key, if it cannot yet."""
    if member.vouched_at and _is_established(key, member.vouched_at):
        until = member.vouched_at + PROTECTION
        return until if clock.now() < until else None
    return None


def find_key(typed: str) -> PersonalKey:
    if not (candidates := keys.read_keys(typed)):
        raise Refusal("bad_key", "A personal key has 12 letters and digits, like K7MX-2P9Q-RT4A.")
    stored = PersonalKey.objects.select_related("member__room")
    for candidate in candidates:
        if key := stored.filter(digest=keys.digest(candidate)).first():
            return key
    raise _no_such_key()


def use_key(found: PersonalKey, device_secret: str) -> None:
    with changing(found.member.room_id) as room:
        identity.find_member(room, device_secret)  # Refuses a browser that was removed.
        # Again under the lock: it may just have been revoked, or moved by a merge.
        if not (key := PersonalKey.objects.filter(pk=found.pk).first()):
            raise _no_such_key()
        member = key.member
        if member.removed_at:
            raise identity.removed()
        for other in member.keys.all():
            if other.vouched_at and _is_established(key, other.vouched_at):
                other.delete()
        devices.sign_in(member, [identity.digest(device_secret)], SignInMethod.KEY)
        devices.set_vouched_at(room, member, key.vouched_at)
        # A key from before a browser was signed out is better proof than that browser.
        member.sign_outs.filter(at__gt=key.vouched_at or key.created_at).update(reversible=False)


def _is_established(key: PersonalKey, by: datetime) -> bool:
    """Whether, by then, the key rested on more than a host's recent word."""
    return key.vouched_at is None or key.vouched_at + trust.PROBATION <= by


def _revoke(member: Member) -> None:
    for key in member.keys.all():
        if not protected_until(key, member):
            key.delete()


def _no_such_key() -> Refusal:
    return Refusal("no_such_key", "That key is mistyped, or has been replaced or revoked.")
