"""Members, and how they are known. Secrets are stored only as hashes."""

from typing import Self, TypeVar

from django.db import models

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
    # When a host gave their word for this member's browser, if that is how it came in.
    vouched_at = models.DateTimeField(null=True, blank=True)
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
    """A cookie or token that acts as a member."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="credentials")
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["digest", "member"], name="one_credential_a_secret")
        ]

    def __str__(self) -> str:
        return f"Credential of member {self.member_id}"


class MovingLink(models.Model):
    """A private link that moves a member to whichever browser uses it, once."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="moving_link")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    by_operator = models.BooleanField(default=False, db_default=False)

    def __str__(self) -> str:
        return f"Moving link of member {self.member_id}"


class Claim(models.Model):
    """A browser asks to be a member who has lost their phone, and waits for the host."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="claims")
    digest = models.CharField(max_length=64)
    # Shown to both ends, so that the host can tell whose request this is.
    pin = models.CharField(max_length=4)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Claim on member {self.member_id}"


class PersonalKey(models.Model):
    """A short secret that a member keeps, and that signs them in at any address."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="keys")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField()
    # The member's `vouched_at` when it was made: a key proves no more than its maker had.
    vouched_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Personal key of member {self.member_id}"


class SignInMethod(models.TextChoices):
    LINK = "link"
    OPERATOR = "operator"
    KEY = "key"
    CLAIM = "claim"
    MERGE = "merge"
    UNMERGE = "unmerge"
    TAKE_BACK = "take_back"


class SignOut(models.Model):
    """A browser stopped being a member because another signed in. It is kept to tell it why."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="sign_outs")
    digest = models.CharField(max_length=64, db_index=True)
    method = models.CharField(max_length=16, choices=SignInMethod)
    at = models.DateTimeField()
    # It lost the seat on a host's word alone, so for a while it may take the seat back.
    reversible = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Sign-out of member {self.member_id}"
