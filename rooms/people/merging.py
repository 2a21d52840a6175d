"""Making one member of someone who joined twice, and undoing that. The ledger is left as it is."""

from datetime import datetime

from django.db.models import Q, QuerySet

from game.refusal import Refusal
from rooms import clock
from rooms.models import Credential, Key, Member, Room, Seat
from rooms.people import browsers, hosting, membership, ownership, trust
from rooms.transactions import changing, changing_as_host


def merge(
    room_id: int, host_id: int, duplicate_id: int, kept_id: int, warned: bool = False
) -> None:
    """The founder may merge two who sat in one round, once `warned` of that."""
    with changing_as_host(room_id, host_id) as room:
        trust.require_trusted_host(room)
        if duplicate_id == kept_id:
            raise Refusal("same_member", "Pick two different people.")
        duplicate, kept = [hosting.named_person(room, it) for it in (duplicate_id, kept_id)]
        _require_one_person(room, duplicate, kept, warned)
        _note_for_undoing(room, duplicate, kept)
        now = clock.now()
        for proof in _proofs(duplicate):
            # Only the host's word makes them the other's, unless the founder speaks for their own.
            is_founders = duplicate.pk == room.founder_id
            _move(proof, kept, proof.waits_until if is_founders else now + browsers.WAIT)
        browsers.forget_last_hand(kept)
        if trust.is_trusted(room, duplicate):
            room.members.filter(pk=kept.pk).update(trusted=True)
        if duplicate.clock_factor > kept.clock_factor:
            room.members.filter(pk=kept.pk).update(clock_factor=duplicate.clock_factor)
        room.members.filter(merged_into=duplicate).update(merged_into=kept)
        room.members.filter(pk=duplicate.pk).update(merged_into=kept, removed_at=now)
        hosting.hand_on_roles(room, duplicate, kept)


def merged(room: Room) -> QuerySet[Member]:
    """The duplicates whose merge can be undone."""
    duplicates = room.members.filter(merged_into__isnull=False, erased=False)
    return duplicates.select_related("merged_into")


def unmerge(room_id: int, duplicate_id: int, founder_id: int | None = None) -> None:
    """By the founder or, with none, the operator. Later rounds stay with the name that was kept."""
    with changing(room_id) as room:
        if founder_id is not None:
            ownership.require_founder(hosting.named_person(room, founder_id))
        duplicate = merged(room).filter(pk=duplicate_id).first()
        if duplicate is None or (kept := duplicate.merged_into) is None:
            raise Refusal("not_merged", "There is no such merge to undo.")
        before = duplicate.before_merge
        # Release 0.1 noted nothing, but a room's first member is the one who founded it.
        was_founder = before.get("founder", duplicate == room.members.first())
        was_founder = was_founder and room.founder_id == kept.pk
        took_the_cards = _give_back(room, duplicate, kept)
        earlier = room.members.filter(pk__in=before.get("earlier", []), merged_into=kept)
        earlier.update(merged_into=duplicate)
        # Unless the host has chosen another since.
        if kept.clock_factor == duplicate.clock_factor and "kept_clock_factor" in before:
            room.members.filter(pk=kept.pk).update(clock_factor=before["kept_clock_factor"])
        duplicate.merged_into, duplicate.before_merge = None, {}
        membership.reinstate(room, duplicate)
        if was_founder:
            room.founder = duplicate
        if room.host_id == kept.pk and (took_the_cards or was_founder):
            hosting.make_host(room, duplicate)


def _require_one_person(room: Room, duplicate: Member, kept: Member, warned: bool) -> None:
    if room.founder_id in (duplicate.pk, kept.pk) and room.founder_id != room.host_id:
        raise Refusal("not_founder", "Only the person who made the room can merge their name.")
    if browsers.holds_cards(duplicate) or browsers.holds_cards(kept):
        raise browsers.in_a_live_hand()
    if warned and room.host_id == room.founder_id:
        return
    if _seats(duplicate).filter(round__in=_seats(kept).values("round")).exists():
        raise Refusal(
            "two_people", "Those two have played in the same round, so they are two people."
        )


def _seats(member: Member) -> QuerySet[Seat]:
    selves = Member.objects.filter(Q(pk=member.pk) | Q(merged_into=member))
    return Seat.objects.filter(member__in=selves)


def _note_for_undoing(room: Room, duplicate: Member, kept: Member) -> None:
    duplicate.before_merge = {
        "founder": duplicate.pk == room.founder_id,
        "waits": {it.digest: it.waits_until and str(it.waits_until) for it in _proofs(duplicate)},
        "earlier": list(room.members.filter(merged_into=duplicate).values_list("pk", flat=True)),
        "kept_clock_factor": kept.clock_factor,
    }
    duplicate.save(update_fields=["before_merge"])


def _give_back(room: Room, duplicate: Member, kept: Member) -> bool:
    """Return the duplicate's browsers and keys, and any that came in through them.

    True if the browser that plays for the kept member is among them.
    """
    before = duplicate.before_merge
    waits = {key: it and datetime.fromisoformat(it) for key, it in before.get("waits", {}).items()}
    longest = max(filter(None, waits.values()), default=None)
    merges_wait = (duplicate.removed_at or clock.now()) + browsers.WAIT
    theirs = [it for it in _proofs(kept) if it.digest in waits or it.waits_until == merges_wait]
    take_the_cards = any(isinstance(it, Credential) and it.has_cards for it in theirs)
    if take_the_cards and browsers.holds_cards(kept):
        raise browsers.in_a_live_hand()
    for proof in theirs:
        _move(proof, duplicate, waits.get(proof.digest, longest))
    # A merge of release 0.2 signed one of the two out.
    for owner, digest, wait in before.get("signed_out", []):
        if not Credential.objects.filter(member__room=room, digest=digest).exists():
            member = kept if owner == "kept" else duplicate
            member.credentials.create(digest=digest, waits_until=wait)
    return take_the_cards


def _proofs(member: Member) -> list[Credential | Key]:
    return [*member.credentials.order_by("pk"), *member.keys.all()]


def _move(proof: Credential | Key, member: Member, waits_until: datetime | None) -> None:
    if isinstance(proof, Credential):
        # Under a new id, so that its open sockets close, and connect again as this member.
        proof.delete()
        proof.has_cards = False
    proof.member, proof.waits_until = member, waits_until
    proof.save()
