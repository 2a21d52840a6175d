"""What the forms of Profile and of managing a room do. Each gives the address to go to next.

A form that arrives twice, as after a double tap, gets the same answer both times.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlencode

from game.refusal import Refusal
from rooms.models import Credential, Member
from rooms.people import browsers, hosting, membership, merging, ownership, personal_keys, profiles
from rooms.play import moves, settings
from rooms.play.options import Choices
from rooms.web import forms


def erase(request: HttpRequest, own: Credential) -> str:
    _require_sure(request)
    browsers.require_no_wait(own)
    # The round may have changed since the page was drawn.
    _erase(own.member, keep_round=forms.cleaned(forms.EraseForm, request)["warned"] is False)
    return reverse("erased")


def _erase_member(request: HttpRequest, own: Credential) -> str:
    """For someone who asks, and cannot do it themselves."""
    ownership.require_proven_founder(own)
    _require_sure(request)
    room, chosen = own.member.room, forms.cleaned(forms.MemberForm, request)["member"]
    with _unless_repeated(room.members.filter(pk=chosen, erased=True)):
        if not (member := profiles.erasable_by_founder(room).filter(pk=chosen).first()):
            raise Refusal("no_such_member", "That person is not in this room.")
        _erase(member, keep_round=True)
    return _report(request, "erase_member")


def _erase(member: Member, keep_round: bool) -> None:
    # Leaving a live round can lose its place to somebody else's move.
    for _ in range(5):
        with suppress(moves.Overtaken):
            return profiles.erase(member.room_id, member.pk, keep_round)
    raise moves.too_busy()


def _change_browsers(request: HttpRequest, own: Credential) -> str:
    pressed = forms.cleaned(forms.BrowserForm, request)
    if pressed["approve"]:
        browsers.approve(own, pressed["approve"])
    else:
        browsers.sign_out(own, pressed["sign_out"] or 0)
    return request.path


def _delete(request: HttpRequest, own: Credential) -> str:
    me = own.member
    ownership.require_proven_founder(own)
    _require_sure(request)
    ownership.delete_room(me.room_id)
    return reverse("home")


def _set_name_and_colour(request: HttpRequest, own: Credential) -> str:
    me = own.member
    sent = forms.cleaned(forms.NameForm, request)
    profiles.set_name_and_colour(me.room_id, me.pk, sent["name"], sent["colour"])
    return _report(request, "restyle")


def _name_room(request: HttpRequest, own: Credential) -> str:
    me = own.member
    choices = Choices(name=forms.cleaned(forms.RoomNameForm, request)["room_name"])
    settings.change_settings(me.room_id, me.pk, choices)
    return _report(request, "name")


def _start_season(request: HttpRequest, own: Credential) -> str:
    me = own.member
    _require_sure(request)
    season = forms.cleaned(forms.SeasonForm, request)["season"]
    ended = ownership.start_season(me.room_id, me.pk, season)
    return reverse("hall-of-fame", args=[me.room.code], query={"season": ended})


def _set_season_length(request: HttpRequest, own: Credential) -> str:
    evenings = forms.cleaned(forms.SeasonLengthForm, request)["season_evenings"] or 0
    ownership.change_settings(own.member.room_id, own.member_id, Choices(season_evenings=evenings))
    return _report(request, "season_length")


def _merge(request: HttpRequest, own: Credential) -> str:
    me = own.member
    _require_sure(request)
    chosen = forms.cleaned(forms.MergeForm, request)
    duplicate, kept = chosen["duplicate"], chosen["kept"]
    if duplicate == me.room.founder_id:
        # The other name's browsers would be the founder's, with no wait.
        ownership.require_proven_founder(own)
    outcome = merging.merged(me.room).filter(pk=duplicate, merged_into=kept)
    with _unless_repeated(outcome):
        merging.merge(me.room_id, me.pk, duplicate, kept, chosen["warned"])
    return _report(request, "merge", member=duplicate)


def _unmerge(request: HttpRequest, own: Credential) -> str:
    me = own.member
    member = forms.cleaned(forms.MemberForm, request)["member"]
    with _unless_repeated(_person(me, member)):
        merging.unmerge(me.room_id, member, me.pk)
    return _report(request, "unmerge", member=member)


def _readmit(request: HttpRequest, own: Credential) -> str:
    me = own.member
    member = forms.cleaned(forms.MemberForm, request)["member"]
    with _unless_repeated(_person(me, member)):
        membership.readmit(me.room_id, me.pk, member)
    return _report(request, "readmit", member=member)


def _revoke_key(request: HttpRequest, own: Credential) -> str:
    me = own.member
    personal_keys.revoke_key(me, own.waits_until)
    return _report(request, "key")


def _take_hosting(request: HttpRequest, own: Credential) -> str:
    me = own.member
    hosting.take_hosting(me.room_id, me.pk)
    return _report(request, "host")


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


def _report(request: HttpRequest, action: str, **about: int) -> str:
    return f"{request.path}?{urlencode([('done', action), *about.items()])}"


ACTIONS: Final[dict[str, Callable[[HttpRequest, Credential], str]]] = {
    "restyle": _set_name_and_colour,
    "name": _name_room,
    "season": _start_season,
    "season_length": _set_season_length,
    "merge": _merge,
    "unmerge": _unmerge,
    "readmit": _readmit,
    "revoke": _revoke_key,
    "host": _take_hosting,
    "browsers": _change_browsers,
    "erase": erase,
    "erase_member": _erase_member,
    "delete": _delete,
}
