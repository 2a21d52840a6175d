"""A member's own page."""

from datetime import datetime
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from game.refusal import Refusal
from rooms.models import Member, Room
from rooms.people import (
    devices,
    identity,
    merging,
    ownership,
    personal_keys,
    private_links,
    profiles,
    trust,
)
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
from rooms.web.refusals import View, endpoint
from rooms.web.rendering import about, members_page, name_form, page, qr_drawing


def _home_if_the_room_is_gone(view: View) -> View:
    """Erasing or deleting can take the room away before a second tap arrives."""

    @wraps(view)
    def answer(request: HttpRequest, code: str) -> HttpResponse:
        try:
            return view(request, code)
        except Refusal as refusal:
            is_leaving = request.POST.get("action", "erase") in ("erase", "delete")
            if refusal.code == "no_such_room" and request.method == "POST" and is_leaving:
                return redirect("home")
            raise

    return answer


@own_form
@endpoint("GET", "POST")
@_home_if_the_room_is_gone
def profile(request: HttpRequest, code: str) -> HttpResponse:
    room, secret = visitors.find_room(request, code), visitors.secret_of(request)
    action = forms.cleaned(forms.ProfileActionForm, request)["action"]
    if (me := identity.find_member(room, secret)) is None:
        # A browser that was signed out has erased nobody, and the room's page tells it why.
        sign_outs = devices.sign_outs_of(secret).filter(member__room=room)
        return redirect("home" if action == "erase" and not sign_outs.exists() else room)
    me.room = room
    if request.method == "POST":
        return _act(request, me, action)
    if "link" not in request.GET:
        return _profile_page(request, me)
    if link := private_links.working_link(me, secret):
        return _private_link_page(request, me, link)
    return _profile_page(request, me, devices.link_spent())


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
@_home_if_the_room_is_gone
def erase_removed(request: HttpRequest, code: str) -> HttpResponse:
    """Someone who was removed has no Profile page, and may still take their name away."""
    room = visitors.find_room(request, code)
    for member in identity.memberships(visitors.secret_of(request)).filter(room=room):
        profile_actions.erase(request, member)
        visitors.announce(room)
    return redirect("home")


def _act(request: HttpRequest, me: Member, action: str) -> HttpResponse:
    if action == "move":
        asked = forms.cleaned(forms.PrivateLinkForm, request)
        link = private_links.get_or_make(me, visitors.secret_of(request), **asked)
        # The page's own form goes on to an address that can be reloaded. A program gets the link.
        if asked["keep"]:
            return redirect(f"{request.path}?link")
        return _private_link_page(request, me, link)
    try:
        if action == "key":
            return _new_key_page(request, me)
        onward = ACTIONS[one_of("bad_request", action, list(ACTIONS))](request, me)
    except Refusal as refusal:
        if refusal.code == "no_such_room":
            raise
        return _profile_page(request, me, refusal)
    visitors.announce(me.room)
    return redirect(onward)


def _profile_page(request: HttpRequest, me: Member, refusal: Refusal | None = None) -> HttpResponse:
    room = me.room
    members = list(room.members.current())
    taken = [member.colour for member in members if member != me]
    own_keys = [
        {"made": key.created_at, "protected_until": personal_keys.protected_until(key, me)}
        for key in me.keys.order_by("pk")
    ]
    holds_cards = devices.holds_cards(me)
    context: dict[str, Any] = {
        "me": me,
        "people": [member for member in members if not member.bot],
        "keys": own_keys,
        "can_revoke": any(not key["protected_until"] for key in own_keys),
        "latest_key": personal_keys.latest_key(me),
        "stand_in": me.pk == room.host_id and trust.has_stand_in_host(room),
        "champion": _champion(room) if me.pk == room.host_id else None,
        "season_has_rounds": room.rounds.filter(season=room.season).exists(),
        "round_is_live": loading.live_row(room.pk) is not None,
        "merged": merging.merged(room),
        "removed": removed_people(room),
        "holds_cards": holds_cards,
        "ends_round": holds_cards and profiles.leaving_ends_round(room.pk, me.pk),
        "own_wait": _wait(me.vouched_at),
        "founders_wait": _wait(room.founder_vouched_at),
        "action": request.POST.get("action", "move" if "link" in request.GET else None),
        "room_name": request.POST.get("room_name", room.name),
    }
    context |= about(request, room) | name_form(request, taken, like=me)
    if request.method != "POST":
        context |= _what_was_done(request, room)
    return page(request, "identity/profile.html", context, refusal)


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


def _wait(vouched_at: datetime | None) -> dict[str, Any] | None:
    """Why a browser that a host let in has to wait, and until when."""
    if not (vouched_at and trust.is_recent(vouched_at)):
        return None
    why = explain(ownership.has_to_wait("too_soon", vouched_at))
    return {"why": why["message"], "until": vouched_at + trust.PROBATION}


def _private_link_page(
    request: HttpRequest, me: Member, made: private_links.PrivateLink
) -> HttpResponse:
    link = visitors.shareable_origin(request) + reverse("move", args=[me.room.code, made.secret])
    context = {"me": me, "link": link, "made": made} | qr_drawing(link)
    return page(request, "identity/depart.html", about(request, me.room) | context)


def _new_key_page(request: HttpRequest, me: Member) -> HttpResponse:
    key = personal_keys.make_key(
        me.room_id, me.pk, forms.cleaned(forms.NewKeyForm, request)["latest"]
    )
    context = {"me": me, "key": keys.spoken(key)}
    return page(request, "identity/key_made.html", about(request, me.room) | context)
