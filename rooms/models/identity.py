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
