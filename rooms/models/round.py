from datetime import datetime
from typing import Final

from django.db import models

from rooms.models.evening import Night
from rooms.models.fields import CompressedJSONField
from rooms.models.people import Member
from rooms.models.room import Room


class Status(models.TextChoices):
    LIVE = "live"
    FINISHED = "finished"
    CLOSED = "closed", "Closed without points"


class Pause(models.TextChoices):
    HOST = "host", "By the host"
    EMPTY = "empty", "No seated person is connected"
    IDLE = "idle", "Two laps of time-outs"
    WAIT = "wait", "A player asked the table to wait"
    REQUEST = "request", "A player asks to come back"


class Cause(models.TextChoices):
    PLAYER = "player"
    CLOCK = "clock"
    LAPSE = "lapse", "A chance ran out"
    BOT = "bot"
    STAND_IN = "stand_in", "A bot minding the seat"
    HOST = "host"
    ROOM = "room"


SET_ASIDE: Final = models.Q(status=Status.CLOSED, replay=None)
"""Rounds that the rules could not replay. Every other round gets its replay as it ends."""


class Round(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    season = models.PositiveIntegerField()
    # The number of the evening in which it was dealt, or `NO_EVENING`.
    evening = models.PositiveIntegerField()
    with_bots = models.BooleanField(default=False)
    voided = models.BooleanField(default=False)
    game = models.CharField(max_length=32)
    rules_version = models.PositiveSmallIntegerField()
    options = models.JSONField()
    # By option, what the table had agreed on in its place.
    voted = models.JSONField(default=dict, db_default={}, blank=True)
    night = models.ForeignKey(Night, models.CASCADE, null=True, blank=True, related_name="rounds")
    # The fields of `game.contract.Night`, as they were at the deal.
    night_so_far = models.JSONField(default=dict, db_default={}, blank=True)
    # Secret. The cards rather than a seed: Python does not promise `shuffle` across versions.
    deck = models.JSONField()
    opener = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=8, choices=Status, default=Status.LIVE)
    pause = models.CharField(max_length=8, choices=Pause, blank=True)
    # The seats that have asked the table to wait, in order, once for each time.
    waits = models.JSONField(default=list, db_default=[], blank=True)
    # The seats for which the host has let in a new browser during the round.
    let_in = models.JSONField(default=list, db_default=[], blank=True)
    # When the round was dealt, or last paused or resumed.
    clocks_set_at = models.DateTimeField()
    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)
    # What a watcher saw, frozen at the end so that no later rule change can rewrite it.
    record = CompressedJSONField(null=True, db_column="packed_record")
    # Why it was cut short, if it was. Copied from the record, for lists to read and filter.
    ending = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="one_round_a_number"),
            models.UniqueConstraint(
                fields=["room"], condition=models.Q(status=Status.LIVE), name="one_live_round"
            ),
        ]
        indexes = [
            models.Index(fields=["room", "evening", "started_at"], name="rounds_by_evening"),
            models.Index(fields=["started_at"], name="rounds_by_date"),
            # The records count rounds from this alone, without reading their wide rows.
            models.Index(
                fields=["room", "season", "evening", "game", "with_bots", "status", "voided"],
                name="rounds_by_season",
            ),
        ]
        permissions = [("audit_round", "Can see the hidden cards of an ended round")]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @property
    def was_set_aside(self) -> bool:
        """Closed because the rules could not replay it."""
        return "set_aside" in (self.record or {})

    @property
    def is_held(self) -> bool:
        """Paused because someone asked, so that a move does not wake it."""
        return self.pause in (Pause.HOST, Pause.WAIT, Pause.REQUEST)

    def set_pause(self, pause: str, now: datetime) -> None:
        """Pause for a reason, or resume with none."""
        if pause != self.pause:
            self.pause, self.clocks_set_at = pause, now
            self.save(update_fields=["pause", "clocks_set_at"])
            seat = self.waits[-1] if pause == Pause.WAIT else None
            self.happenings.create(kind=pause or Happening.RESUMED, seat=seat, at=now)


class Seat(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="seats")
    position = models.PositiveSmallIntegerField()
    member = models.ForeignKey(Member, models.RESTRICT, related_name="seats")
    left = models.BooleanField(default=False)
    # The member's level as a bot, and the game's memory of them, as they were at the deal.
    bot = models.CharField(max_length=16, blank=True)
    memory = models.JSONField(default=dict, blank=True)
    # Secret: where this seat's last view differed from a watcher's.
    last_view = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["round", "position"], name="one_member_a_seat"),
            models.UniqueConstraint(fields=["round", "member"], name="one_seat_a_member"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.position}"


class Move(models.Model):
    """Append-only. Whoever inserts a round's next `seq` first has made the move."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    # Null for the move that closes an abandoned round.
    seat = models.PositiveSmallIntegerField(null=True)
    action = models.JSONField()  # Secret.
    cause = models.CharField(max_length=8, choices=Cause)
    at = models.DateTimeField()

    class Meta:
        ordering = ["seq"]
        constraints = [models.UniqueConstraint(fields=["round", "seq"], name="one_move_a_seq")]

    def __str__(self) -> str:
        return f"Move {self.seq}"


class Guess(models.Model):
    """A member's private guess whether a play was a lie."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="guesses", db_index=False)
    member = models.ForeignKey(Member, models.RESTRICT, related_name="guesses")
    # The play's number among the round's events.
    event = models.PositiveIntegerField()
    lie = models.BooleanField()
    # Set when the round finishes, which also deletes the guesses at plays that nobody called.
    right = models.BooleanField(null=True)

    class Meta:
        verbose_name_plural = "guesses"
        constraints = [
            models.UniqueConstraint(fields=["round", "member", "event"], name="one_guess_a_play")
        ]

    def __str__(self) -> str:
        return f"A guess at event {self.event}"


class Replay(models.Model):
    """An ended round as a watcher saw it, step by step. Each frame holds only what changed."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="replay")
    frames = CompressedJSONField(db_column="packed_frames")

    def __str__(self) -> str:
        return f"Replay of round {self.round_id}"


class Happening(models.Model):
    """Something between a round's moves, which may explain why a turn timed out."""

    RESUMED, FRESH_CLOCKS, DROPPED, RETURNED = "resumed", "fresh_clocks", "dropped", "returned"

    round = models.ForeignKey(Round, models.CASCADE, related_name="happenings")
    # One of the above, or the reason for a pause.
    kind = models.CharField(max_length=16)
    seat = models.PositiveSmallIntegerField(null=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.kind
