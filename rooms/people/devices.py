"""Staying the same member on another phone.

A member is on one browser at a time: every way in signs the others out, so nobody can look at a
hand without its owner noticing.
"""

import secrets
from collections import Counter
from datetime import datetime, timedelta
from typing import Final

from django.db.models import QuerySet

from game.refusal import Refusal
from rooms import clock
from rooms.models import Claim, Credential, Member, MovingLink, Room, SignInMethod, SignOut, Status
from rooms.people import identity, trust
from rooms.people.hosting import named_person
from rooms.transactions import changing, changing_as_host

LIFETIME: Final = timedelta(minutes=15)
MOST_CLAIMS: Final = 50
SIGN_OUTS_KEPT: Final = timedelta(days=90)


def make_moving_link(member: Member, by_operator: bool = False) -> str:
    """The secret for a new link. Any earlier link stops working."""
    secret = identity.new_secret()
    store_moving_link(member, secret, clock.now() + LIFETIME, by_operator)
    return secret


def store_moving_link(member: Member, secret: str, expires_at: datetime, by_operator: bool) -> None:
    fields = {"digest": identity.digest(secret), "expires_at": expires_at}
    MovingLink.objects.update_or_create(
        member=member, defaults=fields | {"by_operator": by_operator}
    )


def find_moving_link(room: Room, secret: str) -> MovingLink:
    usable = MovingLink.objects.filter(
        member__room=room, member__removed_at=None, expires_at__gt=clock.now()
    )
    if link := usable.filter(digest=identity.digest(secret)).first():
        return link
    raise link_spent()


def link_spent() -> Refusal:
    return Refusal("link_spent", "That link has been used or has expired. Make a new one.")


def move_here(room_id: int, link_secret: str, device_secret: str) -> None:
    with changing(room_id) as room:
        identity.find_member(room, device_secret)  # Refuses a browser that was removed.
        link = find_moving_link(room, link_secret)
        method = SignInMethod.OPERATOR if link.by_operator else SignInMethod.LINK
        sign_in(link.member, [identity.digest(device_secret)], method)
        if link.by_operator:
            settle(room, link.member)


def claim(room_id: int, member_id: int, device_secret: str, named: bool = False) -> None:
    """A locked room takes a claim only from someone who has `named` the member."""
    with changing(room_id) as room:
        if identity.find_member(room, device_secret) is None and room.locked and not named:
            raise identity.room_locked()
        member = named_person(room, member_id)
        digest, claims = identity.digest(device_secret), Claim.objects.filter(member__room=room)
        claims.filter(expires_at__lte=clock.now()).delete()
        # Asking twice keeps the number, which the host may have heard already.
        if claims.filter(digest=digest, member=member).update(expires_at=clock.now() + LIFETIME):
            return
        claims.filter(digest=digest).delete()
        if claims.count() >= MOST_CLAIMS:
            raise Refusal("too_many_claims", "The host has too many requests waiting.")
        pin = f"{secrets.randbelow(10_000):04}"
        member.claims.create(digest=digest, pin=pin, expires_at=clock.now() + LIFETIME)


def waiting_claims() -> QuerySet[Claim]:
    waiting = Claim.objects.filter(member__removed_at=None, expires_at__gt=clock.now())
    return waiting.select_related("member").order_by("pk")


def answer_claim(room_id: int, host_id: int, claim_id: int, approve: bool) -> None:
    with changing_as_host(room_id, host_id) as room:
        trust.require_trusted_host(room)
        asked = Claim.objects.filter(member__room=room, pk=claim_id).first()
        if asked is None or (approve and asked.expires_at <= clock.now()):
            raise _lapsed()
        if approve:
            require_no_live_hand(named_person(room, asked.member_id))
            _approve(room, asked)
        else:
            asked.delete()


def approve_claims(room_id: int, host_id: int, claim_ids: list[int]) -> None:
    """Let a returning group in. A claim that is in any doubt is left for the host to look at."""
    with changing_as_host(room_id, host_id) as room:
        trust.require_trusted_host(room)
        waiting = list(waiting_claims().filter(member__room=room))
        claimants = Counter(each.member_id for each in waiting)
        if not (listed := [each for each in waiting if each.pk in claim_ids]):
            raise _lapsed()
        online = set(room.members.online())
        plain = [
            each
            for each in listed
            if claimants[each.member_id] == 1
            and each.member not in online
            and not holds_cards(each.member)
        ]
        if not plain:
            raise Refusal("claims_in_doubt", "Answer these requests one at a time.")
        for asked in plain:
            _approve(room, asked)


def _approve(room: Room, asked: Claim) -> None:
    sign_in(asked.member, [asked.digest], SignInMethod.CLAIM)
    limit_what_is_vouched_for(room, asked.member)


def _lapsed() -> Refusal:
    return Refusal("no_such_claim", "That request has lapsed.")


def limit_what_is_vouched_for(room: Room, member: Member) -> None:
    """Inside `changing`: the host's word gives points, but no old hand and nothing for good."""
    forget_last_hand(member)
    if member.pk != room.host_id:
        set_vouched_at(room, member, clock.now())


def forget_last_hand(member: Member) -> None:
    for seat in member.seats.filter(round__ended_at__isnull=False).order_by("-round__number")[:1]:
        seat.last_view = {"you": seat.position, "hand": []}
        seat.save(update_fields=["last_view"])


def sign_outs_of(device_secret: str) -> QuerySet[SignOut]:
    noted = SignOut.objects.filter(
        digest=identity.digest(device_secret), at__gt=clock.now() - SIGN_OUTS_KEPT
    )
    return noted.select_related("member__room", "member__merged_into").order_by("pk")


def can_take_back(noted: SignOut) -> bool:
    return noted.reversible and not noted.member.removed_at and trust.is_recent(noted.at)


def take_back(room_id: int, device_secret: str) -> None:
    """The browser that a host's word signed out says that the host was wrong."""
    with changing(room_id) as room:
        identity.find_member(room, device_secret)  # Refuses a browser that was removed.
        noted = sign_outs_of(device_secret).filter(member__room=room).last()
        if noted is None or not can_take_back(noted):
            raise Refusal("no_such_claim", "It is too late for that. Type your name to ask again.")
        # Or a lost phone would be a way to look at its owner's cards.
        require_no_live_hand(noted.member)
        forget_last_hand(noted.member)
        noted.member.keys.filter(vouched_at__gte=noted.at).delete()
        sign_in(noted.member, [noted.digest], SignInMethod.TAKE_BACK)
        settle(room, noted.member)


def settle(room: Room, member: Member) -> None:
    """Inside `changing`: this browser has better proof than a host's word."""
    set_vouched_at(room, member, None)
    member.sign_outs.update(reversible=False)


def holds_cards(member: Member) -> bool:
    return member.seats.filter(round__status=Status.LIVE, left=False).exists()


def require_no_live_hand(member: Member) -> None:
    if holds_cards(member):
        raise Refusal("in_a_live_hand", "They are holding cards. Wait until this round is over.")


def sign_in(member: Member, digests: list[str], method: SignInMethod = SignInMethod.LINK) -> None:
    """Inside `changing`: make these the member's only credentials, and theirs alone."""
    note_sign_outs(member, method)
    sign_out(member)
    for model in (Credential, Claim, SignOut):
        model.objects.filter(member__room=member.room_id, digest__in=digests).delete()
    Credential.objects.bulk_create(Credential(member=member, digest=each) for each in digests)


def note_sign_outs(member: Member, method: SignInMethod) -> None:
    now = clock.now()
    on_a_hosts_word = method in (SignInMethod.CLAIM, SignInMethod.MERGE)
    # Not a browser that was itself just vouched for, nor one that the host replaces with their own.
    reversible = (
        on_a_hosts_word
        and not trust.is_recent(member.vouched_at)
        and member.pk != member.room.host_id
    )
    member.sign_outs.filter(at__lte=now - SIGN_OUTS_KEPT).delete()
    SignOut.objects.bulk_create(
        SignOut(member=member, digest=digest, method=method, at=now, reversible=reversible)
        for digest in digests_of(member)
    )


def digests_of(member: Member) -> list[str]:
    return list(member.credentials.values_list("digest", flat=True))


def sign_out(member: Member) -> None:
    for model in (Credential, MovingLink, Claim):
        model.objects.filter(member=member).delete()


def set_vouched_at(room: Room, member: Member, when: datetime | None) -> None:
    """Inside `changing`: note when a host gave their word for the member's browser, if one did."""
    member.vouched_at = when
    member.save(update_fields=["vouched_at"])
    if member.pk == room.founder_id:
        room.founder_vouched_at = when
