"""A member's browsers. Signing in adds one, and signs none out.

A host may be mistaken or dishonest, so a browser that a host let in waits before it can do anything
for good. The keys that it makes, and the browsers that those let in, have the same `waits_until`,
and are approved or signed out with it.
"""

from datetime import datetime, timedelta
from math import ceil
from typing import Final, NamedTuple

from game.refusal import Refusal
from rooms import clock
from rooms.models import Credential, Member, ReturnRequest, Status
from rooms.transactions import changing

WAIT: Final = timedelta(days=7)
MOST_BROWSERS: Final = 200


class Visitor(NamedTuple):
    """A browser that is about to be signed in."""

    digest: str
    label: str = ""


def sign_in(member: Member, visitor: Visitor, waits_until: datetime | None) -> None:
    """Inside `changing`. A browser is one member of a room, and better proof shortens its wait."""
    ReturnRequest.objects.filter(room=member.room_id, digest=visitor.digest).delete()
    if known := member.credentials.filter(digest=visitor.digest).first():
        if known.waits_until and outranks(waits_until, known.waits_until):
            _shorten_wait(known, waits_until)
        return
    # Counted apart, so that a browser which waits cannot use up the member's own places.
    if member.credentials.filter(waits_until=waits_until).count() >= MOST_BROWSERS:
        raise Refusal("too_many_browsers", "Sign some of your browsers out first, on Profile.")
    Credential.objects.filter(member__room=member.room_id, digest=visitor.digest).delete()
    member.credentials.create(**visitor._asdict(), waits_until=waits_until)


def sign_out(own: Credential, browser_id: int) -> None:
    member = own.member
    with changing(member.room_id):
        if not (other := member.credentials.filter(pk=browser_id).first()):
            return
        if not may_sign_out(own, other):
            raise has_to_wait(own.waits_until)
        if is_waiting(other.waits_until) and other.waits_until != own.waits_until:
            for rows in (member.credentials, member.keys):
                rows.filter(waits_until=other.waits_until).delete()
        # A lost phone may have made a link to come back by.
        member.keys.exclude(expires_at=None).filter(waits_until=other.waits_until).delete()
        other.delete()
        # The cards may have gone with it. They come to the oldest that is left.
        if heir := member.credentials.order_by("-has_cards", "pk").first():
            member.credentials.filter(pk=heir.pk).update(has_cards=True)


def approve(own: Credential, browser_id: int) -> None:
    require_no_wait(own)
    with changing(own.member.room_id):
        for other in own.member.credentials.filter(pk=browser_id).exclude(waits_until=None):
            _shorten_wait(other, None)


def may_sign_out(own: Credential, other: Credential) -> bool:
    is_older = other.pk < own.pk and is_waiting(own.waits_until)
    return outranks(own.waits_until, other.waits_until) and not is_older


def outranks(own_wait: datetime | None, other_wait: datetime | None) -> bool:
    """Whether a browser or key is at least as well proven as another."""
    return not is_waiting(own_wait) or bool(own_wait and other_wait and own_wait <= other_wait)


def is_waiting(waits_until: datetime | None) -> bool:
    return waits_until is not None and clock.now() < waits_until


def require_no_wait(own: Credential, code: str = "too_soon") -> None:
    if is_waiting(own.waits_until):
        raise has_to_wait(own.waits_until, code)


def has_to_wait(until: datetime | None, code: str = "too_soon") -> Refusal:
    return Refusal(
        code,
        "A host let this browser in, so for a week it can do nothing that cannot be undone. Days "
        "left: %(days)s. An older browser of yours, your key or whoever runs Mandli can end that.",
        days=ceil((until - clock.now() if until else WAIT) / timedelta(days=1)),
    )


def holds_cards(member: Member) -> bool:
    return member.seats.filter(round__status=Status.LIVE, left=False).exists()


def in_a_live_hand() -> Refusal:
    return Refusal("in_a_live_hand", "They are holding cards. Wait until this round is over.")


def forget_last_hand(member: Member) -> None:
    """A host's word gives a browser the member's points, but not how they bluffed."""
    for seat in member.seats.filter(round__ended_at__isnull=False).order_by("-round__number")[:1]:
        seat.last_view = {"you": seat.position, "hand": []}
        seat.save(update_fields=["last_view"])


def _shorten_wait(browser: Credential, until: datetime | None) -> None:
    for rows in (browser.member.credentials, browser.member.keys):
        rows.filter(waits_until=browser.waits_until).update(waits_until=until)
