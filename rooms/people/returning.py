"""Requests to come back: someone types their name, and the host approves their four digits."""

import secrets
from collections import Counter
from datetime import timedelta
from typing import Final

from game.refusal import Refusal
from rooms import clock
from rooms.models import Credential, ReturnRequest, Room
from rooms.people import browsers, identity, membership, trust
from rooms.people.hosting import named_person
from rooms.play import loading, pausing
from rooms.text.names import clean_name
from rooms.transactions import changing, changing_as_host

LIFETIME: Final = timedelta(minutes=15)
MOST_REQUESTS: Final = 50


def ask(room_id: int, visitor: browsers.Visitor, typed_name: str) -> None:
    """A locked room takes any name alike, so that a guess is never confirmed."""
    with changing(room_id) as room:
        name, now = clean_name(typed_name), clock.now()
        member = membership.person_named(room, name)
        if not (member or room.locked):
            raise Refusal("no_such_member", "Nobody here has that name. Type it as you did before.")
        room.requests.filter(expires_at__lte=now).delete()
        own = room.requests.filter(digest=visitor.digest)
        # Asking twice keeps the number, which the host may have heard already.
        if own.filter(name=name, refused=False).update(expires_at=now + LIFETIME):
            return
        own.delete()
        if room.requests.filter(refused=False).count() >= MOST_REQUESTS:
            raise Refusal("too_many_claims", "The host has too many requests waiting.")
        pin = f"{secrets.randbelow(10_000):04}"
        room.requests.create(
            **visitor._asdict(), name=name, member=member, pin=pin, expires_at=now + LIFETIME
        )
        if member and browsers.holds_cards(member) and not member.presences.exists():
            pausing.pause_for_request(room)


def answer(room_id: int, host_id: int, browser_id: int, request_id: int, approve: bool) -> None:
    with changing_as_host(room_id, host_id) as room:
        (asked,) = _listed(room, [request_id])
        if approve:
            _let_in(room, asked, browser_id)
        else:
            room.requests.filter(pk=asked.pk).update(refused=True)
        pausing.follow_presence(room)


def approve_all(room_id: int, host_id: int, browser_id: int, request_ids: list[int]) -> None:
    """Let a returning group in. A request that is in any doubt is left for the host to look at."""
    with changing_as_host(room_id, host_id) as room:
        askers = Counter(each.member_id for each in ReturnRequest.objects.waiting(room=room))
        away = set(room.members.current().filter(presences=None).values_list("pk", flat=True))
        listed = _listed(room, request_ids)
        if not (
            plain := [it for it in listed if it.member_id in away and askers[it.member_id] < 2]
        ):
            raise Refusal("claims_in_doubt", "Answer these requests one at a time.")
        for asked in plain:
            _let_in(room, asked, browser_id)
        pausing.follow_presence(room)


def _listed(room: Room, request_ids: list[int]) -> list[ReturnRequest]:
    trust.require_trusted_host(room)
    if listed := [it for it in ReturnRequest.objects.waiting(room=room) if it.pk in request_ids]:
        return listed
    raise Refusal("no_such_claim", "That request has lapsed.")


def _let_in(room: Room, asked: ReturnRequest, hosts_browser: int) -> None:
    member, visitor = (
        named_person(room, asked.member_id or 0),
        browsers.Visitor(asked.digest, asked.label),
    )
    held = Credential.objects.filter(member__room=room, digest=asked.digest)
    if held.exclude(member__removed_at=None).exists():
        raise identity.removed()
    # The host's word for their own name is an older browser's approval.
    if own := member.credentials.filter(pk=hosts_browser).first():
        browsers.sign_in(member, visitor, own.waits_until)
        return
    if browsers.holds_cards(member) and member.presences.exists():
        raise browsers.in_a_live_hand()
    if (row := loading.live_row(room.pk)) and (seat := row.seats.filter(member=member).first()):
        row.let_in = [*row.let_in, seat.position]
        row.save(update_fields=["let_in"])
    browsers.forget_last_hand(member)
    browsers.sign_in(member, visitor, clock.now() + browsers.WAIT)
