"""The forms of the public pages.

They say which fields a page sends. Names, colours and modes are judged by the change itself, so
that pages, sockets and the JSON routes refuse the same values in the same words.
"""

from typing import Any, Final

from django import forms
from django.http import HttpRequest

from game.refusal import Refusal

_LARGEST_ID: Final = 2**63 - 1


def cleaned(form_class: type[forms.Form], request: HttpRequest) -> dict[str, Any]:
    """People never see these fields fail: the pages fill them in, or the change judges them."""
    form = form_class(request.POST if request.method == "POST" else request.GET)
    if not form.is_valid():
        raise Refusal("bad_request", "That request could not be understood.")
    return form.cleaned_data


def _id_field(required: bool = True) -> forms.IntegerField:
    return forms.IntegerField(min_value=0, max_value=_LARGEST_ID, required=required)


class TypedTextField(forms.Field):
    """Text exactly as it was typed. `CharField` would refuse characters that a name just drops."""

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: str | None) -> str:
        return value or ""


class ButtonField(forms.Field):
    """Whether a named button was pressed. Browsers send it with an empty value."""

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: str | None) -> bool:
        return value is not None


class ChosenMemberField(TypedTextField):
    """Anything but an id becomes 0, so that it is refused like a member who has left."""

    def clean(self, value: str | None) -> int:
        typed = self.to_python(value)
        return int(typed) if typed.isdecimal() and len(typed) < 19 else 0


class NameForm(forms.Form):
    name = TypedTextField()
    colour = forms.Field(required=False)


class JoinForm(NameForm):
    watch = ButtonField()


class NewRoomForm(JoinForm):
    room_name = TypedTextField()
    game = forms.Field(required=False)
    mode = forms.Field(required=False)
    # The game of the Practice button that was pressed.
    practice = forms.Field(required=False)


class CodeForm(forms.Form):
    code = TypedTextField()


class RoomNameForm(forms.Form):
    room_name = TypedTextField()


class ConfirmationForm(forms.Form):
    sure = forms.BooleanField()


class MergeForm(forms.Form):
    duplicate = ChosenMemberField()
    kept = ChosenMemberField()
    warned = forms.BooleanField(required=False)


class KeyForm(forms.Form):
    key = forms.CharField(required=False)
    switch = forms.BooleanField(required=False)


class NewKeyForm(forms.Form):
    latest = _id_field(required=False)


class BrowserForm(forms.Form):
    """One of these is the button that was pressed."""

    approve = _id_field(required=False)
    sign_out = _id_field(required=False)


class MemberForm(forms.Form):
    member = _id_field()


class ComeBackForm(forms.Form):
    member = _id_field(required=False)
    name = forms.CharField(required=False)


class AnswerForm(forms.Form):
    """One of these is the button that was pressed."""

    approve = _id_field(required=False)
    refuse = _id_field(required=False)


class SeasonForm(forms.Form):
    """The season that the page offered to end."""

    season = _id_field(required=False)


class SeasonLengthForm(forms.Form):
    season_evenings = _id_field(required=False)


class VoidForm(forms.Form):
    """`rows_seen` is how long the round's ledger was when the page was drawn."""

    reason = forms.CharField(required=False)
    restore = ButtonField()
    rows_seen = _id_field(required=False)


class EraseForm(forms.Form):
    """Whether the page said that erasing would end the round."""

    warned = forms.NullBooleanField()


class DoneForm(forms.Form):
    """What the Profile page is to report, and of whom."""

    done = TypedTextField()
    member = ChosenMemberField()
