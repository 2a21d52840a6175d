from django.db import models

from rooms.models.people import Member


class Process(models.Model):
    """A running server. A crash says no goodbye, so its members are online only while it beats."""

    id = models.UUIDField(primary_key=True)
    beat_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "processes"

    def __str__(self) -> str:
        return f"Process {self.id}"


class Presence(models.Model):
    """A member has at least one socket open to a process."""

    process = models.ForeignKey(Process, models.CASCADE, related_name="presences")
    member = models.ForeignKey(Member, models.CASCADE, related_name="presences")
    sockets = models.PositiveSmallIntegerField(default=1)
    # Those of their browsers that are at the table, and not only reading the records.
    browsers = models.JSONField(default=list, db_default=[])
    # The browser that this process knows to have their cards. A hand is shown only while every
    # process agrees, so the old browser has lost it before the new one gets it.
    cards_on = models.BigIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["process", "member"], name="one_presence_a_process")
        ]

    def __str__(self) -> str:
        return f"Member {self.member_id} is online"
