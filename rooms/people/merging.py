"""Making one member of someone who joined twice, and undoing that. The ledger is left as it is."""

from datetime import datetime

from django.db.models import F, Q, QuerySet

from game.refusal import Refusal
from rooms import clock
from rooms.models import Credential, Member, Room, Seat, SignInMethod
from rooms.people import devices, hosting, membership, ownership, trust
from rooms.transactions import changing, changing_as_host


def merge(room_id: int, host_id: int, duplicate_id: int, kept_id: int) -> None:
    with changing_as_host(room_id, host_id) as room:
        trust.require_trusted_host(room)
        if duplicate_id == kept_id:
            raise Refusal("same_member", "Pick two different people.")
        duplicate, kept = pair = [hosting.named_person(room, it) for it in (duplicate_id, kept_id)]
        _require_one_person(room, duplicate, kept)
        # They are one person, who is on whichever browser was here last.
        latest = max(pair, key=lambda it: (it.pk == host_id, it.presences.exists(), it.seen_at))
        _note_for_undoing(room, duplicate, kept, moved=latest == duplicate)
        if latest == duplicate:
            devices.sign_in(kept, devices.digests_of(duplicate), SignInMethod.MERGE)
            devices.forget_last_hand(kept)
        else:
            devices.note_sign_outs(duplicate, SignInMethod.MERGE)
            devices.forget_last_hand(duplicate)
        devices.sign_out(duplicate)
        now, is_founder = clock.now(), duplicate.pk == room.founder_id
        if latest == duplicate:
            # The founder's word for their own two names is enough.
            devices.set_vouched_at(room, kept, duplicate.vouched_at if is_founder else now)
        # The duplicate's keys go on working, but only the host's word makes them the other's.
        duplicate.keys.update(member=kept, vouched_at=F("vouched_at") if is_founder else now)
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
        # Whether the browser that is now the kept member's is still the duplicate's owner.
        moved = before.get("moved") and (was_founder or kept.vouched_at == duplicate.removed_at)
        if moved:
            devices.require_no_live_hand(kept)
            made_since = kept.keys.filter(created_at__gt=duplicate.removed_at)
            made_since.update(member=duplicate)
        kept.keys.filter(pk__in=before.get("keys", [])).update(member=duplicate)
        duplicate.keys.update(vouched_at=duplicate.vouched_at)
        earlier = room.members.filter(pk__in=before.get("earlier", []), merged_into=kept)
        earlier.update(merged_into=duplicate)
        # Unless the host has chosen another since.
        if kept.clock_factor == duplicate.clock_factor and "kept_clock_factor" in before:
            room.members.filter(pk=kept.pk).update(clock_factor=before["kept_clock_factor"])
        duplicate.merged_into, duplicate.before_merge = None, {}
        membership.reinstate(room, duplicate)
        if was_founder:
            room.founder, room.founder_vouched_at = duplicate, duplicate.vouched_at
        if moved and not kept.removed_at:
            devices.sign_in(duplicate, devices.digests_of(kept), SignInMethod.UNMERGE)
            devices.sign_in(kept, _unused(room, before["kept_digests"]), SignInMethod.UNMERGE)
            devices.set_vouched_at(room, kept, _moment(before["kept_vouched_at"]))
        else:
            devices.sign_in(duplicate, _unused(room, before.get("digests", [])))
        if room.host_id == kept.pk and (moved or was_founder):
            hosting.make_host(room, duplicate)


def _require_one_person(room: Room, duplicate: Member, kept: Member) -> None:
    if room.founder_id in (duplicate.pk, kept.pk) and room.founder_id != room.host_id:
        raise Refusal("not_founder", "Only the person who made the room can merge their name.")
    if duplicate.pk == room.founder_id:
        ownership.require_founder(duplicate)
    for member in (duplicate, kept):
        devices.require_no_live_hand(member)
    if _seats(duplicate).filter(round__in=_seats(kept).values("round")).exists():
        raise Refusal(
            "two_people", "Those two have played in the same round, so they are two people."
        )


def _seats(member: Member) -> QuerySet[Seat]:
    selves = Member.objects.filter(Q(pk=member.pk) | Q(merged_into=member))
    return Seat.objects.filter(member__in=selves)


def _note_for_undoing(room: Room, duplicate: Member, kept: Member, moved: bool) -> None:
    duplicate.before_merge = {
        "founder": duplicate.pk == room.founder_id,
        "moved": moved,
        "digests": devices.digests_of(duplicate),
        "keys": list(duplicate.keys.values_list("pk", flat=True)),
        "earlier": list(room.members.filter(merged_into=duplicate).values_list("pk", flat=True)),
        "kept_digests": devices.digests_of(kept),
        "kept_vouched_at": kept.vouched_at and kept.vouched_at.isoformat(),
        "kept_clock_factor": kept.clock_factor,
    }
    duplicate.save(update_fields=["before_merge"])


def _unused(room: Room, digests: list[str]) -> list[str]:
    """A browser that has since become another member stays that member."""
    used = Credential.objects.filter(member__room=room, digest__in=digests)
    return list(set(digests) - set(used.values_list("digest", flat=True)))


def _moment(written: str | None) -> datetime | None:
    return datetime.fromisoformat(written) if written else None
