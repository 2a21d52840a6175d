from django.db import models


class Tally(models.Model):
    """How often one network address has done one thing this hour. The address is hashed."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name_plural = "tallies"

    def __str__(self) -> str:
        return f"{self.count} until {self.expires_at:%H:%M}"
