"""Secrets are stored only as hashes."""

from django.db import models

from rooms.models.room import Member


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
