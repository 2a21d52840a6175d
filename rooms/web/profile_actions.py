"""What the Profile page's forms do. Each gives the address to go to next.

A form that arrives twice, as after a double tap, gets the same answer both times.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse

from game.refusal import Refusal
from rooms.models import Member
from rooms.people import hosting, membership, merging, ownership, personal_keys, profiles
from rooms.play import moves, settings
from rooms.play.options import Choices
from rooms.web import forms


def erase(request: HttpRequest, me: Member) -> str:
    _require_sure(request)
    # The round may have changed since the page was drawn.
    keep_round = forms.cleaned(forms.EraseForm, request)["warned"] is False
    # Leaving a live round can lose its place to somebody else's move.
    for _ in range(5):
        with suppress(moves.Overtaken):
            profiles.erase(me.room_id, me.pk, keep_round)
            return reverse("home")
    raise moves.too_busy()


def _delete(request: HttpRequest, me: Member) -> str:
    ownership.require_founder(me)
    _require_sure(request)
    ownership.delete_room(me.room_id)
    return reverse("home")


def _set_name_and_colour(request: HttpRequest, me: Member) -> str:
    sent = forms.cleaned(forms.NameForm, request)
    profiles.set_name_and_colour(me.room_id, me.pk, sent["name"], sent["colour"])
    return _report(me, "restyle")


def _name_room(request: HttpRequest, me: Member) -> str:
    choices = Choices(name=forms.cleaned(forms.RoomNameForm, request)["room_name"])
    settings.change_settings(me.room_id, me.pk, choices)
    return _report(me, "name")


def _start_season(request: HttpRequest, me: Member) -> str:
    _require_sure(request)
    season = forms.cleaned(forms.SeasonForm, request)["season"]
    ended = ownership.start_season(me.room_id, me.pk, season)
    return reverse("hall-of-fame", args=[me.room.code], query={"season": ended})


def _merge(request: HttpRequest, me: Member) -> str:
    _require_sure(request)
    chosen = forms.cleaned(forms.MergeForm, request)
    duplicate, kept = chosen["duplicate"], chosen["kept"]
    outcome = merging.merged(me.room).filter(pk=duplicate, merged_into=kept)
    with _unless_repeated(outcome):
        merging.merge(me.room_id, me.pk, duplicate, kept)
    return _report(me, "merge", member=duplicate)


def _unmerge(request: HttpRequest, me: Member) -> str:
    member = forms.cleaned(forms.MemberForm, request)["member"]
    with _unless_repeated(_person(me, member)):
        merging.unmerge(me.room_id, member, me.pk)
    return _report(me, "unmerge", member=member)


def _readmit(request: HttpRequest, me: Member) -> str:
    member = forms.cleaned(forms.MemberForm, request)["member"]
    with _unless_repeated(_person(me, member)):
        membership.readmit(me.room_id, me.pk, member)
    return _report(me, "readmit", member=member)


def _revoke_keys(request: HttpRequest, me: Member) -> str:
    personal_keys.revoke_keys(me.room_id, me.pk)
    return _report(me, "revoke")


def _take_hosting(request: HttpRequest, me: Member) -> str:
    hosting.take_hosting(me.room_id, me.pk)
    return _report(me, "host")


def _require_sure(request: HttpRequest) -> None:
    if not forms.ConfirmationForm(request.POST).is_valid():
        raise Refusal("not_sure", "Tick the box to confirm.")


@contextmanager
def _unless_repeated(outcome: QuerySet[Member]) -> Iterator[None]:
    """Drops a refusal if what was asked for is so. Looking afterwards covers two taps that race."""
    try:
        yield
    except Refusal:
        if not outcome.exists():
            raise


def _person(me: Member, member_id: int) -> QuerySet[Member]:
    return me.room.members.current().filter(pk=member_id, bot="")


def _report(me: Member, action: str, **about: int) -> str:
    return reverse("profile", args=[me.room.code], query={"done": action, **about})


ACTIONS: Final[dict[str, Callable[[HttpRequest, Member], str]]] = {
    "restyle": _set_name_and_colour,
    "name": _name_room,
    "season": _start_season,
    "merge": _merge,
    "unmerge": _unmerge,
    "readmit": _readmit,
    "revoke": _revoke_keys,
    "host": _take_hosting,
    "erase": erase,
    "delete": _delete,
}
