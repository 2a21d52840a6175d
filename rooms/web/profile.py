"""A member's own page."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Final

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from game.refusal import Refusal
from rooms import identity, keys, trust
from rooms.changes import (
    devices,
    hosting,
    membership,
    merging,
    moves,
    ownership,
    personal_keys,
    profiles,
    settings,
)
from rooms.choices import one_of
from rooms.models import Member
from rooms.options import Choices
from rooms.web import forms, visitors
from rooms.web.csrf import own_form
from rooms.web.refusals import endpoint
from rooms.web.rendering import about, members_page, name_form, page, qr_drawing


@own_form
@members_page("GET", "POST")
def profile(request: HttpRequest, me: Member) -> HttpResponse:
    if request.method != "POST":
        return _profile_page(request, me)
    action = forms.cleaned(forms.ProfileActionForm, request)["action"]
    if action == "move":
        return _moving_link_page(request, me)
    try:
        if action == "key":
            return _new_key_page(request, me)
        _ACTIONS[one_of("bad_request", action, list(_ACTIONS))](request, me)
    except Refusal as refusal:
        return _profile_page(request, me, refusal)
    visitors.announce(me.room)
    return redirect("home" if action in ("erase", "delete") else f"{request.path}?done={action}")


@members_page("GET")
def key_offer(request: HttpRequest, me: Member) -> HttpResponse:
    """Part of the lobby, for someone who has company and no key. Otherwise it is empty."""
    with_people = me.room.members.current().filter(bot="").exclude(pk=me.pk).exists()
    if not (with_people and personal_keys.needs_key(me)):
        return HttpResponse()
    context = {"room": me.room, "latest_key": personal_keys.latest_key(me)}
    return page(request, "identity/key_offer.html", context)


@own_form
@endpoint("POST")
def erase_removed(request: HttpRequest, code: str) -> HttpResponse:
    """Someone who was removed has no Profile page, and may still take their name away."""
    room = visitors.find_room(request, code)
    for member in identity.memberships(visitors.secret_of(request)).filter(room=room):
        _erase(request, member)
        visitors.announce(room)
    return redirect("home")


def _profile_page(request: HttpRequest, me: Member, refusal: Refusal | None = None) -> HttpResponse:
    members = list(me.room.members.current())
    taken = [member.colour for member in members if member != me]
    own_keys = [
        {"made": key.created_at, "protected_until": personal_keys.protected_until(key, me)}
        for key in me.keys.order_by("pk")
    ]
    context: dict[str, Any] = {
        "me": me,
        "people": [member for member in members if not member.bot],
        "keys": own_keys,
        "can_revoke": any(not key["protected_until"] for key in own_keys),
        "latest_key": personal_keys.latest_key(me),
        "stand_in": me.pk == me.room.host_id and trust.has_stand_in_host(me.room),
        "merged": merging.merged(me.room),
        "removed": membership.removed_people(me.room),
        "action": request.POST.get("action"),
        "room_name": request.POST.get("room_name", me.room.name),
    }
    context |= about(request, me.room) | name_form(request, taken, like=me)
    return page(request, "identity/profile.html", context, refusal)


def _moving_link_page(request: HttpRequest, me: Member) -> HttpResponse:
    path = reverse("move", args=[me.room.code, devices.make_moving_link(me)])
    link = visitors.shareable_origin(request) + path
    context = {"me": me, "link": link} | qr_drawing(link)
    return page(request, "identity/depart.html", about(request, me.room) | context)


def _new_key_page(request: HttpRequest, me: Member) -> HttpResponse:
    key = personal_keys.make_key(
        me.room_id, me.pk, forms.cleaned(forms.NewKeyForm, request)["latest"]
    )
    context = {"me": me, "key": keys.spoken(key)}
    return page(request, "identity/key_made.html", about(request, me.room) | context)


def _require_sure(request: HttpRequest) -> None:
    if not forms.ConfirmationForm(request.POST).is_valid():
        raise Refusal("not_sure", "Tick the box to confirm.")


def _set_name_and_colour(request: HttpRequest, me: Member) -> None:
    sent = forms.cleaned(forms.NameForm, request)
    profiles.set_name_and_colour(me.room_id, me.pk, sent["name"], sent["colour"])


def _name_room(request: HttpRequest, me: Member) -> None:
    choices = Choices(name=forms.cleaned(forms.RoomNameForm, request)["room_name"])
    settings.change_settings(me.room_id, me.pk, choices)


def _start_season(request: HttpRequest, me: Member) -> None:
    _require_sure(request)
    ownership.start_season(me.room_id, me.pk)


def _merge(request: HttpRequest, me: Member) -> None:
    _require_sure(request)
    chosen = forms.cleaned(forms.MergeForm, request)
    merging.merge(me.room_id, me.pk, chosen["duplicate"], chosen["kept"])


def _unmerge(request: HttpRequest, me: Member) -> None:
    merging.unmerge(me.room_id, forms.cleaned(forms.MemberForm, request)["member"], me.pk)


def _readmit(request: HttpRequest, me: Member) -> None:
    membership.readmit(me.room_id, me.pk, forms.cleaned(forms.MemberForm, request)["member"])


def _revoke_keys(request: HttpRequest, me: Member) -> None:
    personal_keys.revoke_keys(me.room_id, me.pk)


def _take_hosting(request: HttpRequest, me: Member) -> None:
    hosting.take_hosting(me.room_id, me.pk)


def _erase(request: HttpRequest, me: Member) -> None:
    _require_sure(request)
    # Leaving a live round can lose its place to somebody else's move.
    for _ in range(5):
        with suppress(moves.Overtaken):
            return profiles.erase(me.room_id, me.pk)
    raise moves.too_busy()


def _delete(request: HttpRequest, me: Member) -> None:
    ownership.require_founder(me)
    _require_sure(request)
    ownership.delete_room(me.room_id)


_ACTIONS: Final[dict[str, Callable[[HttpRequest, Member], None]]] = {
    "restyle": _set_name_and_colour,
    "name": _name_room,
    "season": _start_season,
    "merge": _merge,
    "unmerge": _unmerge,
    "readmit": _readmit,
    "revoke": _revoke_keys,
    "host": _take_hosting,
    "erase": _erase,
    "delete": _delete,
}
