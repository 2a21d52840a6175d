"""The forms of signing in and of the Profile page."""

from typing import Any, Final

from django import forms
from django.http import HttpRequest

from game.refusal import Refusal

_LARGEST_ID: Final = 2**63 - 1


def cleaned(form_class: type[forms.Form], request: HttpRequest) -> dict[str, Any]:
    """People never see these fields fail: the pages fill them in, or the change judges them."""
    form = form_class(request.POST)
    if not form.is_valid():
        raise Refusal("bad_request", "That request could not be understood.")
    return form.cleaned_data


def _id_field(required: bool = True) -> forms.IntegerField:
    return forms.IntegerField(min_value=0, max_value=_LARGEST_ID, required=required)


class KeyForm(forms.Form):
    key = forms.CharField(required=False)
    switch = forms.BooleanField(required=False)


class NewKeyForm(forms.Form):
    latest = _id_field(required=False)


class MemberForm(forms.Form):
    member = _id_field()


class ClaimForm(forms.Form):
    member = _id_field(required=False)
    name = forms.CharField(required=False)


class AnswerForm(forms.Form):
    """One of these is the button that was pressed."""

    approve = _id_field(required=False)
    refuse = _id_field(required=False)
    approve_all = forms.RegexField(r"^[0-9]{1,18}(,[0-9]{1,18})*\Z", required=False)
