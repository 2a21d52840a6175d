"""The ways back to being a member: a private link, a personal key, or the host's word."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from game.refusal import Refusal
from rooms.limits import hourly
from rooms.models import Claim, Room
from rooms.people import devices, identity, membership, personal_keys, trust
from rooms.web import forms, visitors
from rooms.web.csrf import own_form
from rooms.web.refusals import endpoint
from rooms.web.rendering import page


@own_form
@endpoint("GET", "POST")
def move(request: HttpRequest, code: str, secret: str) -> HttpResponse:
    """Only a POST uses the link up, because chat apps fetch links to preview them."""
    room = visitors.find_room(request, code)
    if request.method == "POST":
        _move_here(request, room, secret)
        return _enter(request, room)
    mover = devices.find_moving_link(room, secret).member
    already = identity.find_member(room, visitors.secret_of(request))
    return page(request, "identity/arrive.html", {"mover": mover, "already": already})


@own_form
@endpoint("GET", "POST")
def key(request: HttpRequest) -> HttpResponse:
    """A key finds its own room, so this needs no code."""
    if request.method != "POST":
        return page(request, "identity/key_entry.html", {})
    sent = forms.cleaned(forms.KeyForm, request)
    return with_key(request, sent["key"], sent["switch"])


def with_key(request: HttpRequest, typed: str, switch: bool = False) -> HttpResponse:
    secret = visitors.device_secret(request)
    try:
        with hourly.guessing_a_key(visitors.address_of(request)):
            found = personal_keys.find_key(typed)
        already = identity.find_member(found.member.room, secret)
        if already and already != found.member and not switch:
            context = {"mover": found.member, "already": already, "typed_key": typed}
            return page(request, "identity/arrive.html", context)
        personal_keys.use_key(found, secret)
    except Refusal as refusal:
        return page(request, "identity/key_entry.html", {"typed_key": typed}, refusal)
    return _enter(request, found.member.room)


@own_form
@endpoint("GET", "POST")
def claim(request: HttpRequest, code: str) -> HttpResponse:
    room, secret = visitors.find_room(request, code), visitors.device_secret(request)
    member = identity.find_member(room, secret)
    if request.method == "POST":
        return _ask_host(request, room)
    waiting = _waiting_claim(room, secret)
    if "poll" in request.GET:
        unheard = {"unheard": True} if waiting and not _host_can_answer(room) else {}
        return JsonResponse({"waiting": waiting is not None, **unheard})
    if member:
        return redirect(room)
    if waiting:
        context = {"claim": waiting, "unheard": not _host_can_answer(room)}
        context["holds_cards"] = devices.holds_cards(waiting.member)
        return page(request, "identity/waiting.html", context | {"room": room})
    return _claim_page(request, room)


@own_form
@endpoint("POST")
def take_back(request: HttpRequest, code: str) -> HttpResponse:
    room, secret = visitors.find_room(request, code), visitors.device_secret(request)
    if identity.find_member(room, secret) is None:
        devices.take_back(room.pk, secret)
    return _enter(request, room)


@endpoint("GET")
def recognised(request: HttpRequest, code: str) -> HttpResponse:
    """For a page that was loaded without the cookie, to learn whether the browser has one."""
    room = visitors.find_room(request, code)
    return JsonResponse({"recognised": identity.has_credential(room, visitors.secret_of(request))})


@endpoint("GET")
def claims_waiting(request: HttpRequest) -> HttpResponse:
    """Part of the home page, which has no socket."""
    return render(request, "identity/claims_waiting.html", visitors.claims_to_answer(request))


@own_form
@endpoint("POST")
def answer_claims(request: HttpRequest, code: str) -> HttpResponse:
    host, pressed = visitors.asker(request, code), forms.cleaned(forms.AnswerForm, request)
    if pressed["approve_all"]:
        listed = [int(each) for each in pressed["approve_all"].split(",")]
        devices.approve_claims(host.room_id, host.pk, listed)
    else:
        claim_id = pressed["approve"] or pressed["refuse"] or 0
        devices.answer_claim(host.room_id, host.pk, claim_id, approve=bool(pressed["approve"]))
    visitors.announce(host.room)
    return redirect("home")


def _move_here(request: HttpRequest, room: Room, link_secret: str) -> None:
    offered = forms.cleaned(forms.ArrivalForm, request)["member"]
    secret = visitors.device_secret(request)
    try:
        devices.move_here(room.pk, link_secret, secret)
    except Refusal:
        # A double tap finds the link used up by its own first half.
        already = identity.find_member(room, secret)
        if already is None or already.pk != offered:
            raise


def _ask_host(request: HttpRequest, room: Room) -> HttpResponse:
    chosen, secret = forms.cleaned(forms.ClaimForm, request), visitors.device_secret(request)
    visitors.spend(request, "joins")
    if chosen["member"] is not None:
        devices.claim(room.pk, chosen["member"], secret)
    elif person := membership.person_named(room, chosen["name"]):
        devices.claim(room.pk, person.pk, secret, named=True)
    else:
        unknown = Refusal("no_such_member", "Nobody here has that name. Type it as you did before.")
        return _claim_page(request, room, unknown)
    visitors.announce(room)
    return visitors.remember_device(request, redirect("claim", room.code))


def _claim_page(request: HttpRequest, room: Room, refusal: Refusal | None = None) -> HttpResponse:
    people = [] if room.locked else room.members.current().filter(bot="")
    context = {"room": room, "people": people, "name": request.POST.get("name", "")}
    return page(request, "identity/claim.html", context, refusal)


def _waiting_claim(room: Room, secret: str) -> Claim | None:
    own = devices.waiting_claims().filter(member__room=room, digest=identity.digest(secret))
    return own.first()


def _host_can_answer(room: Room) -> bool:
    is_here = room.members.online().filter(pk=room.host_id or 0).exists()
    return is_here and not trust.has_stand_in_host(room)


def _enter(request: HttpRequest, room: Room) -> HttpResponse:
    visitors.announce(room)
    return visitors.remember_device(request, redirect(room))
