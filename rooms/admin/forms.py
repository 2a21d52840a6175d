from typing import Any, Final

from django import forms

from rooms.admin.base import name_of
from rooms.admin.log import CORRECTED, RESTORED, VOIDED
from rooms.models import Round, Status
from rooms.play import corrections

LARGEST_CORRECTION: Final = 10_000


class VoidForm(forms.Form):
    heading = "Void"
    explanation = (
        "The round will count for nothing: a new ledger row for each player cancels its points, "
        "wins and calls, and any corrections. It stays in the history."
    )
    unsuited = "Only a finished round that is not void has points, so nothing was added."

    reason = forms.CharField(
        max_length=corrections.LONGEST_REASON,
        help_text="The room will see this, with your username.",
    )

    def __init__(self, row: Round, data: Any = None) -> None:
        super().__init__(data)
        self.row = row

    @classmethod
    def suits(cls, row: Round) -> bool:
        return row.status == Status.FINISHED and not row.voided

    def apply(self, author: str) -> str:
        """Write to the ledger, and say what was done."""
        corrections.void(self.row, self.cleaned_data["reason"], author)
        return f"{VOIDED} the round."


class RestoreForm(VoidForm):
    heading = "Restore"
    explanation = (
        "The round will count as it did: a new ledger row for each player undoes the void."
    )
    unsuited = "The round is not void, so nothing was added."

    @classmethod
    def suits(cls, row: Round) -> bool:
        return row.voided

    def apply(self, author: str) -> str:
        corrections.restore(self.row, self.cleaned_data["reason"], author)
        return RESTORED


class CorrectionForm(VoidForm):
    heading = "Correct"
    explanation = (
        "The result stays as it is, and a new ledger row adds or takes away points. "
        "To undo a correction, make the opposite one."
    )

    seat = forms.TypedChoiceField(label="Player", coerce=int)
    points = forms.IntegerField(
        min_value=-LARGEST_CORRECTION,
        max_value=LARGEST_CORRECTION,
        help_text="How many to add. Use a minus sign to take points away.",
    )
    rows_seen = forms.IntegerField(widget=forms.HiddenInput)
    field_order = ["seat", "points", "reason"]

    def __init__(self, row: Round, data: Any = None) -> None:
        super().__init__(row, data)
        played = {entry.member_id for entry in row.ledger.all()}
        self.members = [seat.member for seat in row.seats.all() if seat.member_id in played]
        seat = self.fields["seat"]
        assert isinstance(seat, forms.ChoiceField)
        seat.choices = [("", "Choose…"), *enumerate(map(name_of, self.members))]
        self.initial = {"rows_seen": row.ledger.count()}

    def clean_points(self) -> int:
        points: int = self.cleaned_data["points"]
        if not points:
            raise forms.ValidationError("A correction of 0 would change nothing.")
        return points

    def apply(self, author: str) -> str:
        chosen = self.cleaned_data
        member, points = self.members[chosen["seat"]].pk, chosen["points"]
        corrections.correct(self.row, member, points, chosen["reason"], author, chosen["rows_seen"])
        return f"{CORRECTED} the points of member {member} by {points:+}."
