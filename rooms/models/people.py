"""Members, and how they are known. Secrets are stored only as hashes."""

from typing import Self, TypeVar

from django.db import models
from django.utils import timezone

from rooms import clock
from rooms.models.room import Room
from rooms.text.colours import Colour

_Member = TypeVar("_Member", bound="Member", covariant=True)


class MemberQuerySet(models.QuerySet[_Member]):
    def current(self) -> Self:
        return self.filter(removed_at=None)

    def online(self) -> Self:
        return self.current().filter(presences__isnull=False).distinct()


class Member(models.Model):
    """A person or a bot in one room. They are listed in order of arrival."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members")
    name = models.TextField()
    name_key = models.CharField(max_length=64)
    colour = models.CharField(max_length=16, choices=Colour)
    watching = models.BooleanField(default=False)
    # The last round that had no seat for them: the higher, the sooner they get one.
    crowded_out_of = models.PositiveIntegerField(default=0)
    joined_at = models.DateTimeField()
    seen_at = models.DateTimeField()
    # A level, for a bot.
    bot = models.CharField(max_length=16, blank=True)
    # What each game asked to have remembered of them, by its slug.
    memories = models.JSONField(default=dict, blank=True)
    # Set when they are removed, erased or merged.
    removed_at = models.DateTimeField(null=True, blank=True)
    erased = models.BooleanField(default=False)
    # Their ledger rows stay as they are, and are counted for this member.
    merged_into = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # What it takes to undo that merge.
    before_merge = models.JSONField(default=dict, db_default={}, blank=True)
    # A trusted host dealt them in or handed over to them, so they can be a host with every power.
    trusted = models.BooleanField(default=False, db_default=False)
    # Kept so that erasing can find them in what others typed.
    earlier_names = models.JSONField(default=list, db_default=[], blank=True)
    # They have so many times as long as everyone else for each decision.
    clock_factor = models.PositiveSmallIntegerField(default=1, db_default=1)

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["room", "name_key"],
                condition=models.Q(removed_at=None),
                name="one_member_a_name",
            )
        ]
        # Reading a room's current members then costs the same however many have gone.
        indexes = [models.Index(fields=["room", "removed_at"], name="members_by_departure")]
        permissions = [
            ("sign_in_member", "Can make a sign-in link for a member"),
            ("unmerge_member", "Can undo a merge"),
        ]

    def __str__(self) -> str:
        return self.name


class Credential(models.Model):
    """One of a member's browsers, by its cookie. A program's token is a browser like any other."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="credentials")
    digest = models.CharField(max_length=64)
    label = models.CharField(max_length=40, blank=True, default="", db_default="")
    added_at = models.DateTimeField(default=timezone.now)
    # If a host let it in, it can do nothing for good until then.
    waits_until = models.DateTimeField(null=True, blank=True)
    has_cards = models.BooleanField(default=False, db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["digest", "member"], name="one_credential_a_secret"),
            models.UniqueConstraint(
                fields=["member"], condition=models.Q(has_cards=True), name="one_browser_has_cards"
            ),
        ]

    def __str__(self) -> str:
        return f"Credential of member {self.member_id}"


class Key(models.Model):
    """A short secret that signs a member in at any address."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="keys")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    # Its maker's, which passes to every browser that it lets in.
    waits_until = models.DateTimeField(null=True, blank=True)
    # A key that expires works only once.
    expires_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Key of member {self.member_id}"


class ReturnRequestQuerySet(models.QuerySet["ReturnRequest"]):
    def waiting(self, **filters: object) -> Self:
        return self.filter(refused=False, expires_at__gt=clock.now(), **filters).order_by("pk")


class ReturnRequest(models.Model):
    """A browser asks the host to let it in under a name."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="requests")
    name = models.TextField()
    # None if nobody has that name, which a locked room tells only its host.
    member = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    digest = models.CharField(max_length=64)
    label = models.CharField(max_length=40, blank=True)
    # Shown to both ends, so that the host can tell whose request this is.
    pin = models.CharField(max_length=4)
    expires_at = models.DateTimeField()
    refused = models.BooleanField(default=False)

    objects = ReturnRequestQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Request to come back to room {self.room_id}"
