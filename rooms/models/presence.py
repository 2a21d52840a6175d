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

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["process", "member"], name="one_presence_a_process")
        ]

    def __str__(self) -> str:
        return f"Member {self.member_id} is online"
