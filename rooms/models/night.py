from django.db import models

from rooms.models.room import Room


class Night(models.Model):
    """Rounds that follow one another in the same seats, until too few people are standing."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="nights")
    evening = models.PositiveIntegerField()
    game = models.CharField(max_length=32)
    # Members' ids, in their order round the table, and those of them that are bots.
    seated = models.JSONField()
    bots = models.JSONField(default=list, blank=True)
    # In the order in which they sat down, or were removed.
    sat_down = models.JSONField(default=list, blank=True)
    # How many deals have been finished. A night whose first deal was cancelled never began.
    deals = models.PositiveIntegerField(default=0)
    # What the game hands from one deal to the next.
    carried = models.JSONField(default=dict, blank=True)
    # Ended for good. A night also ends with its evening, which the host can take back.
    ended = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Night of evening {self.evening}"

    @property
    def standing(self) -> list[int]:
        """People only, because a bot fills a seat and does not stand."""
        return [each for each in self.seated if each not in (*self.sat_down, *self.bots)]

    @property
    def people_sat_down(self) -> list[int]:
        return [each for each in self.sat_down if each not in self.bots]
