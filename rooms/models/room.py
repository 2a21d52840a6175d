from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext

from rooms import codes


class Mode(models.TextChoices):
    SAATH = "saath"
    DOOR = "door"


class Seating(models.TextChoices):
    ARRIVAL = "arrival"
    SHUFFLE = "shuffle"
    ARRANGED = "arranged"


class Room(models.Model):
    code = models.CharField(max_length=16, unique=True, default=codes.new_code)
    name = models.TextField(blank=True)
    game = models.CharField(max_length=32)
    # Each game's options, by its slug, so that switching games forgets none.
    options = models.JSONField(default=dict, blank=True)
    # By game and option, what the table has agreed on in place of the host's choice.
    voted = models.JSONField(default=dict, db_default={}, blank=True)
    mode = models.CharField(max_length=8, choices=Mode, default=Mode.SAATH)
    turn_seconds = models.PositiveSmallIntegerField(default=25)
    bot_seconds = models.FloatField(default=2)
    locked = models.BooleanField(default=False)
    watchers_speak = models.BooleanField(default=False)
    mind_seats = models.BooleanField(default=False)
    hints = models.BooleanField(default=False)
    practice = models.BooleanField(default=False, db_default=False)
    # Practice has just been asked for, so the next deal is the game's lesson.
    lesson_due = models.BooleanField(default=False, db_default=False)
    seating = models.CharField(
        max_length=8, choices=Seating, default=Seating.ARRIVAL, db_default=Seating.ARRIVAL.value
    )
    # Members' ids, in the host's order round the table.
    seat_order = models.JSONField(default=list, db_default=[], blank=True)
    # The target that each evening opens with.
    play_to_rounds = models.PositiveSmallIntegerField(default=0, db_default=0)
    play_to_points = models.PositiveIntegerField(default=0, db_default=0)
    # That of its latest plan.
    time_zone = models.CharField(max_length=64, blank=True, default="", db_default="")
    season = models.PositiveIntegerField(default=1)
    # A season ends after so many evenings. 0 leaves it to the host.
    season_evenings = models.PositiveSmallIntegerField(default=0, db_default=0)
    founder = models.ForeignKey("Member", models.SET_NULL, null=True, related_name="+")
    host = models.ForeignKey("Member", models.SET_NULL, null=True, related_name="+")
    # The number of the last round that an earlier host dealt.
    host_since_round = models.PositiveIntegerField(default=0, db_default=0)
    # Whom the founder handed hosting to for the evening, and when.
    chosen_host = models.ForeignKey(
        "Member", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    host_chosen_at = models.DateTimeField(null=True, blank=True)
    # Grows with every change but an ordinary move, so a process can tell that it is behind.
    version = models.PositiveBigIntegerField(default=0)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name or self.spoken_code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    @cached_property
    def peoples_names(self) -> list[str]:
        return list(self.members.current().filter(bot="").values_list("name", flat=True))

    @property
    def spoken_code(self) -> str:
        return codes.spoken(self.code)

    @property
    def title(self) -> str:
        """What players call the room. Never its code, which lets people in."""
        if self.practice:
            return gettext("Practice")
        if self.name or self.founder is None:
            return self.name or "Mandli"
        return gettext("%(name)s’s mandli") % {"name": self.founder.name}
