"""Profile, which holds what is a member's own, and the page on which a room is managed."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.refusal import Refusal
from rooms.models import Credential, Member, Room
from rooms.people import browsers, identity, merging, personal_keys, profiles, trust
from rooms.people.removals import removed_people
from rooms.play import loading
from rooms.records import standings
from rooms.records.honours import Honour, best_score
from rooms.records.roster import Roster
from rooms.text import keys
from rooms.text.choices import one_of
from rooms.text.wording import explain
from rooms.web import forms, profile_actions, visitors
from rooms.web.csrf import own_form
from rooms.web.profile_actions import ACTIONS
from rooms.web.refusals import endpoint
from rooms.web.rendering import about, members_page, name_form, page, qr_drawing

Describe = Callable[[HttpRequest, Credential], dict[str, Any]]

_AFTER_LEAVING = {"erase": "erased", "delete": "home"}
"""Where a second tap leads, when the first has taken the member or the room away."""


@own_form
@endpoint("GET", "POST")
def profile(request: HttpRequest, code: str) -> HttpResponse:
    return _serve(request, code, "identity/profile.html", _what_is_mine)


@own_form
@endpoint("GET", "POST")
def manage(request: HttpRequest, code: str) -> HttpResponse:
    return _serve(request, code, "identity/manage.html", _what_is_the_rooms)


@members_page("GET")
def key_offer(request: HttpRequest, me: Member) -> HttpResponse:
    """Part of the lobby, for someone who has company and no key. Otherwise it is empty."""
    with_people = me.room.members.current().filter(bot="").exclude(pk=me.pk).exists()
    if not with_people or personal_keys.latest_key(me):
        return HttpResponse()
    return page(request, "identity/key_offer.html", {"room": me.room})


@own_form
@endpoint("POST")
def erase_removed(request: HttpRequest, code: str) -> HttpResponse:
    """Someone who was removed has no Profile page, and may still take their name away."""
    digest = identity.digest(visitors.secret_of(request))
    for own in Credential.objects.filter(digest=digest, member__room__code=code):
        room = own.member.room
        profile_actions.erase(request, own)
        visitors.announce(room)
    return redirect("erased")


@endpoint("GET")
def erased(request: HttpRequest) -> HttpResponse:
    return page(request, "identity/erased.html", {})


def _serve(request: HttpRequest, code: str, template: str, describe: Describe) -> HttpResponse:
    action, refusal = request.POST.get("action", ""), None
    try:
        room = visitors.find_room(request, code)
    except Refusal as missing:
        if missing.code == "no_such_room" and action in _AFTER_LEAVING:
            return redirect(_AFTER_LEAVING[action])
        raise
    if (own := identity.find_credential(room, visitors.secret_of(request))) is None:
        # A browser that was signed out has erased nobody.
        was_erased = action == "erase" and _is_erased(request, room)
        return redirect("erased" if was_erased else room)
    own.member.room = room
    if request.method == "POST":
        try:
            return _act(request, own, action)
        except Refusal as refused:
            if refused.code == "no_such_room":
                return redirect(_AFTER_LEAVING.get(action, "home"))
            refusal = refused
    context = about(request, room) | describe(request, own) | {"me": own.member, "action": action}
    if browsers.is_waiting(own.waits_until):
        context["wait"] = explain(browsers.has_to_wait(own.waits_until))["message"]
    if request.method != "POST":
        context |= _what_was_done(request, room)
    return page(request, template, context, refusal)


def _is_erased(request: HttpRequest, room: Room) -> bool:
    member = forms.cleaned(forms.DoneForm, request)["member"]
    return room.members.filter(pk=member, erased=True).exists()


def _act(request: HttpRequest, own: Credential, action: str) -> HttpResponse:
    me, context = own.member, {}
    if action == "key":
        latest = forms.cleaned(forms.NewKeyForm, request)["latest"]
        key = personal_keys.make_key(me.room_id, me.pk, own.waits_until, latest)
        path, context["key"] = keys.link_path(key), keys.spoken(key)
    elif action == "link":
        path = personal_keys.make_link(me, own.waits_until)
    else:
        onward = ACTIONS[one_of("bad_request", action, list(ACTIONS))](request, own)
        visitors.announce(me.room)
        return redirect(onward)
    link = visitors.shareable_origin(request) + path
    shown = about(request, me.room) | context | qr_drawing(link) | {"link": link}
    return page(request, "identity/key_made.html", shown)


def _what_is_mine(request: HttpRequest, own: Credential) -> dict[str, Any]:
    me = own.member
    taken = [each.colour for each in me.room.members.current() if each != me]
    holds_cards = browsers.holds_cards(me)
    return name_form(request, taken, like=me) | {
        "own": own,
        "browsers": [
            (each, browsers.is_waiting(each.waits_until), browsers.may_sign_out(own, each))
            for each in (own, *me.credentials.exclude(pk=own.pk).order_by("-pk"))
        ],
        "key": personal_keys.lasting(me).last(),
        "may_replace_key": personal_keys.may_replace(me, own.waits_until),
        "holds_cards": holds_cards,
        "ends_round": holds_cards and profiles.leaving_ends_round(me.room_id, me.pk),
    }


def _what_is_the_rooms(request: HttpRequest, own: Credential) -> dict[str, Any]:
    room = own.member.room
    return {
        "people": room.members.current().filter(bot=""),
        "erasable": profiles.erasable_by_founder(room),
        "stand_in": trust.has_stand_in_host(room),
        "champion": _champion(room) if own.member_id == room.host_id else None,
        "season_has_rounds": room.rounds.filter(season=room.season).exists(),
        "round_is_live": loading.live_row(room.pk) is not None,
        "merged": merging.merged(room),
        "removed": removed_people(room),
        "room_name": request.POST.get("room_name", room.name),
        "chosen": forms.cleaned(forms.MergeForm, request),
    }


def _what_was_done(request: HttpRequest, room: Room) -> dict[str, Any]:
    """The page may be an old one from the browser's history, so it reports only what is so."""
    sent = forms.cleaned(forms.DoneForm, request)
    if sent["done"] not in ("merge", "unmerge", "readmit"):
        return {"done": sent["done"]}
    among = merging.merged(room) if sent["done"] == "merge" else room.members.current()
    member = among.filter(pk=sent["member"]).first()
    return {"done": sent["done"], "done_to": member} if member else {}


def _champion(room: Room) -> Honour | None:
    """Who would win the season if it ended now."""
    roster = Roster(room.pk)
    rows = standings.of_season(room.pk, room.season, roster)
    return best_score({roster[row["member"]]: row["points"] for row in rows})
