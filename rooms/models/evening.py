"""When a room has played, and when it means to."""

from datetime import datetime, timedelta
from functools import cached_property
from typing import Final
from zoneinfo import ZoneInfo

from django.db import models

from rooms.models.people import Member
from rooms.models.room import Room

EVENING_GAP: Final = timedelta(hours=4)
"""So long without a move ends an evening. Midnight does not."""

NO_EVENING: Final = 0
"""In place of an evening's number, on a round that was closed before any had been finished."""


class EndedBy(models.TextChoices):
    HOST = "host"
    TARGET = "target"
    LAPSE = "lapse"


class Evening(models.Model):
    """Its rounds, nights and ledger rows carry its number."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="evenings", db_index=False)
    number = models.PositiveIntegerField()
    started_at = models.DateTimeField()
    # It was still being played then. Moves do not write this: `lapses` finds any later ones.
    played_at = models.DateTimeField()
    # It ends after so many rounds, or once a person has so many points. 0 sets no end.
    play_to_rounds = models.PositiveSmallIntegerField(default=0)
    play_to_points = models.PositiveIntegerField(default=0)
    # The host chose to play on past that target.
    extended = models.BooleanField(default=False)
    # Its end has been called. During a round, it comes with the next that is finished.
    last_round = models.BooleanField(default=False)
    # The number of the season that ends when it does, or 0.
    ends_season = models.PositiveIntegerField(default=0, db_default=0)
    ended_at = models.DateTimeField(null=True, blank=True)
    ended_by = models.CharField(max_length=8, choices=EndedBy, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_evening_a_number"),
            models.UniqueConstraint(
                fields=["room"], condition=models.Q(ended_at=None), name="one_open_evening"
            ),
        ]

    def __str__(self) -> str:
        return f"Evening {self.number}"

    @property
    def is_open(self) -> bool:
        return self.ended_at is None

    @property
    def has_podium(self) -> bool:
        return self.ended_by in (EndedBy.HOST, EndedBy.TARGET)

    @property
    def lapses_at(self) -> datetime:
        return self.played_at + EVENING_GAP

    def is_tonight(self, now: datetime) -> bool:
        """Open, or on its podium and recent enough to play on."""
        return self.is_open or (self.has_podium and now < self.lapses_at)


class Plan(models.Model):
    """When a room means to meet. It outlives being called off, because calendars must be told."""

    room = models.OneToOneField(Room, models.CASCADE, related_name="plan")
    # The first evening, by the wall clock of the room's zone, so that a weekly one keeps its hour
    # through daylight saving.
    day = models.DateField()
    time = models.TimeField()
    # Of an hour that the clocks repeat in autumn, the second is meant.
    fold = models.BooleanField(default=False)
    weekly = models.BooleanField(default=False)
    # How often it has changed. A calendar replaces its copy only with a higher number.
    revision = models.PositiveIntegerField(default=0)
    # The start of the latest planned evening that was played.
    last_kept = models.DateTimeField(null=True, blank=True)
    # The start of the evening that was next when the plan was called off.
    called_off = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Plan of room {self.room_id}"

    @property
    def first_start(self) -> datetime:
        start = datetime.combine(self.day, self.time, ZoneInfo(self.room.time_zone))
        return start.replace(fold=int(self.fold))


class Answer(models.TextChoices):
    YES = "yes"
    MAYBE = "maybe"
    NO = "no"


class Reply(models.Model):
    """Whether a member is coming to the planned evening that starts at `starts_at`."""

    plan = models.ForeignKey(Plan, models.CASCADE, related_name="replies", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="replies")
    starts_at = models.DateTimeField()
    answer = models.CharField(max_length=8, choices=Answer)

    class Meta:
        verbose_name_plural = "replies"
        constraints = [
            models.UniqueConstraint(fields=["plan", "member"], name="one_reply_a_member")
        ]

    def __str__(self) -> str:
        return f"Reply of member {self.member_id}"


class Night(models.Model):
    """Rounds that follow one another in the same seats, until too few people are standing."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="nights")
    evening = models.PositiveIntegerField()
    game = models.CharField(max_length=32)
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

    @cached_property
    def seat_of(self) -> dict[int, "NightSeat"]:
        """By member, in order round the table.

        A merged member's seat is read as the kept member's, so undoing the merge gives it back.
        If the kept member has one already, the spare stays empty.
        """
        seats = list(self.seats.select_related("member"))
        own = {seat.member_id for seat in seats}
        held: dict[int, NightSeat] = {}
        for seat in seats:
            kept = seat.member.merged_into_id
            seat.is_spare = kept in own or kept in held
            held[kept if kept and not seat.is_spare else seat.member_id] = seat
        return held

    @property
    def seated(self) -> list[int]:
        return list(self.seat_of)

    @property
    def standing(self) -> list[int]:
        """People only, because a bot fills a seat and does not stand."""
        return [pk for pk, seat in self.seat_of.items() if not (seat.is_empty or seat.member.bot)]

    @property
    def people_sat_down(self) -> list[int]:
        """In the order in which they did."""
        people = {pk: it.sat_down for pk, it in self.seat_of.items() if not it.member.bot}
        return sorted(filter(people.get, people), key=people.__getitem__)


class NightSeat(models.Model):
    night = models.ForeignKey(Night, models.CASCADE, related_name="seats", db_index=False)
    position = models.PositiveSmallIntegerField()
    member = models.ForeignKey(Member, models.RESTRICT, related_name="night_seats")
    # 1 for the first who sat down or was removed, and so on. 0 until then.
    sat_down = models.PositiveSmallIntegerField(default=0)

    is_spare = False

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["night", "position"], name="one_member_a_night_seat")
        ]

    def __str__(self) -> str:
        return f"Seat {self.position}"

    @property
    def is_empty(self) -> bool:
        return self.is_spare or bool(self.sat_down)
