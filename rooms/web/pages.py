"""Home, joining and the table."""

from typing import Any

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.contract import Json
from game.refusal import Refusal
from game.registry import DEFAULT_GAME, GAMES
from rooms import clock
from rooms.evenings import plans
from rooms.models import Mode, Room, Seating
from rooms.people import identity, membership, screen_passes
from rooms.people.practice import practice_room
from rooms.play.options import Choices
from rooms.records import standings
from rooms.records.roster import Roster
from rooms.text import keys, languages
from rooms.text.names import clean_room_name
from rooms.web import forms, signing_in, visitors
from rooms.web.csrf import own_form
from rooms.web.home import own_rooms
from rooms.web.refusals import endpoint
from rooms.web.rendering import about, name_form, page


@own_form
@endpoint("GET", "POST")
def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _home_page(request)
    sent = forms.cleaned(forms.NewRoomForm, request)
    practises = bool(sent["practice"])
    try:
        clean_room_name("" if practises else sent["room_name"])
    except Refusal as refusal:
        return _home_page(request, refusal, at="room_name")
    try:
        visitors.spend(request, "rooms")
        host = _newcomer(request, sent)
        address = _practice(host, sent) if practises else _new_room(host, sent)
    except Refusal as refusal:
        return _home_page(request, refusal, at="name")
    return visitors.remember_device(request, redirect(address))


@own_form
@endpoint("GET", "POST")
def find_room(request: HttpRequest) -> HttpResponse:
    """The box is sent by POST, because people type their personal keys into it too."""
    if not (typed := forms.cleaned(forms.CodeForm, request)["code"]):
        return redirect("home")
    if request.method == "POST" and keys.is_link(typed):
        return signing_in.with_key(request, typed)
    try:
        address = visitors.find_room(request, typed).get_absolute_url()
        return redirect(address + languages.query_for(languages.of_pasted_link(typed)))
    except Refusal as refusal:
        if request.method == "POST" and "/" not in typed and keys.read_keys(typed):
            return signing_in.with_key(request, typed)
        return _home_page(request, refusal, at="code")


@own_form
@endpoint("GET", "POST")
def room(request: HttpRequest, code: str) -> HttpResponse:
    found = visitors.find_room(request, code)
    member = identity.find_member(found, visitors.secret_of(request))
    if "Authorization" in request.headers:
        identity.require_open_door(found, visitors.secret_of(request))
    if request.method == "POST":
        sent = forms.cleaned(forms.JoinForm, request)
        try:
            visitors.spend(request, "joins")
            membership.join(found.pk, _newcomer(request, sent))
        except Refusal as refusal:
            return _join_page(request, found, refusal, sent["name"])
        visitors.announce(found)
        return visitors.remember_device(request, redirect(found))
    if member is None:
        languages.accept_invitation(request)
        response = _join_page(request, found, identity.room_locked() if found.locked else None)
        return languages.remember_invitation(request, response)
    context = about(request, found) | {
        "me": member,
        "is_host": member.pk == found.host_id,
        "is_founder": member.pk == found.founder_id,
    }
    return page(request, "room/table.html", context)


@endpoint("GET")
def screen(request: HttpRequest, code: str) -> HttpResponse:
    found = visitors.find_room(request, code)
    try:
        visitors.require_screens_entry(request, found)
    except Refusal as refusal:
        if refusal.code != "room_locked" or "Authorization" in request.headers:
            raise
        return page(request, "room/screen_locked.html", {}, refusal)
    is_member = identity.find_member(found, visitors.secret_of(request)) is not None
    response = page(request, "room/screen.html", about(request, found) | {"is_member": is_member})
    if not found.locked:
        response.set_cookie(
            screen_passes.COOKIE,
            screen_passes.issue(found),
            max_age=screen_passes.LIFETIME,
            httponly=True,
            samesite="Lax",
            secure=request.is_secure(),
        )
    return response


def _new_room(host: membership.Newcomer, sent: dict[str, Any]) -> str:
    # Only the next seat may call, and people who are far apart have no sofa to keep to.
    is_door = (sent["mode"] or "").strip().lower() == Mode.DOOR
    seating = Seating.SHUFFLE if is_door else Seating.ARRIVAL
    choices = Choices(name=sent["room_name"], game=sent["game"], mode=sent["mode"], seating=seating)
    return membership.create_room(host, choices).room.get_absolute_url()


def _practice(learner: membership.Newcomer, sent: dict[str, Any]) -> str:
    table = practice_room(learner, game=sent["practice"])
    visitors.announce(table)
    # The page deals once it is connected, because only connected members get a seat.
    return f"{table.get_absolute_url()}#deal"


def _newcomer(request: HttpRequest, sent: dict[str, Any]) -> membership.Newcomer:
    return membership.Newcomer(
        secret=visitors.device_secret(request),
        name=sent["name"],
        colour=sent["colour"],
        watch=sent["watch"],
        browser_label=visitors.visitor(request).label,
    )


def _home_page(request: HttpRequest, refusal: Refusal | None = None, at: str = "") -> HttpResponse:
    """`at` names the field that was refused."""
    own = identity.memberships(visitors.device_secret(request))
    context: dict[str, Any] = {
        "memberships": own_rooms(own),
        "games": GAMES.values(),
        "game": request.POST.get("game", DEFAULT_GAME),
        "at": at,
        "typed_code": forms.cleaned(forms.CodeForm, request)["code"],
    }
    context |= name_form(request, [], like=own.last())
    context |= visitors.requests_to_answer(request)
    context["hosts_a_room"] = own.filter(room__host=F("pk"), room__practice=False).exists()
    return page(request, "home.html", context, refusal)


def _join_page(
    request: HttpRequest, room: Room, refusal: Refusal | None = None, typed_name: str = ""
) -> HttpResponse:
    """A locked room's page names nobody, and is the same whatever name was typed."""
    members = [] if room.locked else list(room.members.current())
    latest = identity.memberships(visitors.device_secret(request)).last()
    context = about(request, room) | name_form(request, [it.colour for it in members], like=latest)
    context |= {"members": members, "leaders": [] if room.locked else _leaders(room)}
    context["starts"] = plans.next_evening(room, clock.now())
    context["without_cookie"] = identity.COOKIE not in request.COOKIES
    could_be_known = refusal and refusal.code in ("name_taken", "room_full") and not room.locked
    if could_be_known and membership.person_named(room, typed_name):
        context["known_name"], refusal = True, membership.name_taken()
    template = "identity/come_back.html" if room.locked else "join.html"
    return page(request, template, context, refusal)


def _leaders(room: Room) -> list[Json]:
    rows = standings.of_season(room.pk, room.season, Roster(room.pk))
    return [row for row in rows if row["points"] and not row["bot"]][:3]
