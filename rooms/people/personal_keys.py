"""What a member carries to sign in with: a key that lasts, or one that works once."""

from datetime import datetime, timedelta
from typing import Final

from django.db.models import QuerySet

from game.refusal import Refusal
from rooms import clock
from rooms.models import Key, Member
from rooms.people import browsers, identity
from rooms.people.hosting import named_person
from rooms.play import pausing
from rooms.text import keys
from rooms.transactions import changing

LINK_LIFETIME: Final = timedelta(minutes=15)


def make_key(
    room_id: int, member_id: int, wait: datetime | None = None, latest_seen: int | None = None
) -> str:
    """In place of their last. `wait` is the maker's. With `latest_seen`, a repeat is refused."""
    key = keys.new_key()
    digest = keys.digest(key)
    with changing(room_id) as room:
        member = named_person(room, member_id)
        if latest_seen not in (None, latest_key(member)):
            raise Refusal(
                "key_made", "A key is shown only once. If you missed yours, make a new one."
            )
        revoke_key(member, wait)
        member.keys.create(digest=digest, waits_until=wait)
    return key


def make_link(member: Member, wait: datetime | None = None) -> str:
    """The path of a link that signs the member in once. The operator's has no `wait`."""
    return keys.link_path(make_one_use_key(member, wait))


def make_one_use_key(member: Member, wait: datetime | None = None) -> str:
    key, now = keys.new_key(), clock.now()
    member.keys.filter(expires_at__lte=now).delete()
    member.keys.create(digest=keys.digest(key), waits_until=wait, expires_at=now + LINK_LIFETIME)
    return key


def revoke_key(member: Member, wait: datetime | None) -> None:
    if not may_replace(member, wait):
        raise browsers.has_to_wait(wait)
    lasting(member).delete()


def may_replace(member: Member, wait: datetime | None) -> bool:
    return all(browsers.outranks(wait, key.waits_until) for key in lasting(member))


def lasting(member: Member) -> QuerySet[Key]:
    return member.keys.filter(expires_at=None).order_by("pk")


def latest_key(member: Member) -> int:
    return max(lasting(member).values_list("pk", flat=True), default=0)


def find_key(typed: str) -> Key:
    if not (candidates := keys.read_keys(typed)):
        raise Refusal("bad_key", "A personal key has 12 letters and digits, like K7MX-2P9Q-RT4A.")
    stored = Key.objects.select_related("member__room")
    for candidate in candidates:
        if key := stored.filter(digest=keys.digest(candidate)).first():
            return key
    raise _no_such_key()


def use_key(found: Key, visitor: browsers.Visitor) -> None:
    with changing(found.member.room_id) as room:
        # Again under the lock: it may just have been used, revoked, or moved by a merge.
        if not (key := Key.objects.filter(pk=found.pk).first()):
            raise _no_such_key()
        if key.member.removed_at:
            raise identity.removed()
        if key.expires_at and key.expires_at <= clock.now():
            # A double tap finds the link used up by its own first half.
            if key.member.credentials.filter(digest=visitor.digest).exists():
                return
            raise Refusal("link_spent", "That link has been used or has expired. Make a new one.")
        # Not to now, or setting the server's clock back would revive it.
        Key.objects.filter(pk=key.pk).exclude(expires_at=None).update(expires_at=room.created_at)
        browsers.sign_in(key.member, visitor, key.waits_until)
        pausing.follow_presence(room)


def _no_such_key() -> Refusal:
    return Refusal("no_such_key", "That key is mistyped, or has been replaced or revoked.")
