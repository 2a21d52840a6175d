from typing import Self, TypeVar

from django.db import models
from django.urls import reverse

from rooms import codes
from rooms.colours import Colour

_Member = TypeVar("_Member", bound="Member", covariant=True)


class Mode(models.TextChoices):
    SAATH = "saath"
    DOOR = "door"


class Room(models.Model):
    code = models.CharField(max_length=16, unique=True, default=codes.new_code)
    game = models.CharField(max_length=32)
    mode = models.CharField(max_length=8, choices=Mode, default=Mode.SAATH)
    turn_seconds = models.PositiveSmallIntegerField(default=25)
    locked = models.BooleanField(default=False)
    host = models.ForeignKey("Member", models.SET_NULL, null=True, related_name="+")
    # Grows with every change but an ordinary move, so a process can tell that it is behind.
    version = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return codes.spoken(self.code)

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])


class MemberQuerySet(models.QuerySet[_Member]):
    def current(self) -> Self:
        return self.filter(removed_at=None)

    def online(self) -> Self:
        return self.current().filter(presences__isnull=False).distinct()


class Member(models.Model):
    """A person in one room. Order of arrival is the order round the table."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members")
    name = models.TextField()
    name_key = models.CharField(max_length=64)
    colour = models.CharField(max_length=16, choices=Colour)
    watching = models.BooleanField(default=False)
    # The last round that had no seat for them: the higher, the sooner they get one.
    crowded_out_of = models.PositiveIntegerField(default=0)
    joined_at = models.DateTimeField()
    seen_at = models.DateTimeField()
    removed_at = models.DateTimeField(null=True, blank=True)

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

    def __str__(self) -> str:
        return self.name


class Credential(models.Model):
    """The hash of a cookie or token that acts as a member."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="credentials")
    digest = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["digest", "member"], name="one_credential_a_secret")
        ]

    def __str__(self) -> str:
        return f"Credential of member {self.member_id}"
