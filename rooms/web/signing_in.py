"""The two ways in: a key, or the host's word."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render

from game.refusal import Refusal
from rooms.limits import hourly
from rooms.models import ReturnRequest, Room
from rooms.people import identity, personal_keys, returning, trust
from rooms.people.hosting import named_person
from rooms.web import forms, visitors
from rooms.web.csrf import own_form
from rooms.web.refusals import endpoint
from rooms.web.rendering import page


@own_form
@endpoint("GET", "POST")
def key(request: HttpRequest) -> HttpResponse:
    """A key finds its own room, so this needs no code."""
    if request.method != "POST":
        return page(request, "identity/key_entry.html", {})
    sent = forms.cleaned(forms.KeyForm, request)
    return with_key(request, sent["key"], sent["switch"])


@own_form
@endpoint("GET", "POST")
def operators_link(request: HttpRequest, code: str, key: str) -> HttpResponse:
    """What `mandli link` prints, which needs no script. Chats fetch links, so a GET only asks."""
    visitors.find_room(request, code)
    if request.method == "POST":
        return with_key(request, key)
    return page(request, "identity/key_entry.html", {"typed_key": key})


def with_key(request: HttpRequest, typed: str, switch: bool = False) -> HttpResponse:
    try:
        with hourly.guessing_a_key(visitors.address_of(request)):
            found = personal_keys.find_key(typed)
        room = found.member.room
        already = identity.find_member(room, visitors.device_secret(request))
        if already and already != found.member and not switch:
            context = {"owner": found.member, "already": already, "typed_key": typed}
            return page(request, "identity/switch.html", context)
        personal_keys.use_key(found, visitors.visitor(request))
    except Refusal as refusal:
        return page(request, "identity/key_entry.html", {"typed_key": typed}, refusal)
    visitors.announce(room)
    return visitors.remember_device(request, redirect(room))


@own_form
@endpoint("GET", "POST")
def come_back(request: HttpRequest, code: str) -> HttpResponse:
    room = visitors.find_room(request, code)
    member = identity.find_member(room, visitors.device_secret(request))
    if request.method == "POST":
        return _ask_host(request, room)
    digest = visitors.visitor(request).digest
    asked = ReturnRequest.objects.waiting(room=room, digest=digest).first()
    unheard = {"unheard": True} if asked and not _host_can_answer(room) else {}
    if "poll" in request.GET:
        return JsonResponse({"waiting": asked is not None, **unheard})
    if asked:
        return page(request, "identity/waiting.html", {"room": room, "asked": asked, **unheard})
    return redirect(room) if member else _asking_page(request, room)


@endpoint("GET")
def recognised(request: HttpRequest, code: str) -> HttpResponse:
    """For a page that was loaded without the cookie, to learn whether the browser has one."""
    room = visitors.find_room(request, code)
    return JsonResponse({"recognised": identity.has_credential(room, visitors.secret_of(request))})


@endpoint("GET")
def requests_waiting(request: HttpRequest) -> HttpResponse:
    """Part of the home page, which has no socket."""
    return render(request, "identity/requests.html", visitors.requests_to_answer(request))


@own_form
@endpoint("POST")
def answer_requests(request: HttpRequest, code: str) -> HttpResponse:
    room, pressed = visitors.find_room(request, code), forms.cleaned(forms.AnswerForm, request)
    own = identity.require_credential(room, visitors.secret_of(request))
    chosen = pressed["approve"] or pressed["refuse"] or 0
    returning.answer(room.pk, own.member_id, own.pk, chosen, approve=bool(pressed["approve"]))
    visitors.announce(room)
    return redirect("home")


def _ask_host(request: HttpRequest, room: Room) -> HttpResponse:
    chosen = forms.cleaned(forms.ComeBackForm, request)
    visitors.spend(request, "joins")
    if chosen["member"] is not None:
        identity.require_open_door(room, visitors.device_secret(request))
        chosen["name"] = named_person(room, chosen["member"]).name
    try:
        returning.ask(room.pk, visitors.visitor(request), chosen["name"])
    except Refusal as refusal:
        return _asking_page(request, room, refusal)
    visitors.announce(room)
    return visitors.remember_device(request, redirect("come-back", room.code))


def _asking_page(request: HttpRequest, room: Room, refusal: Refusal | None = None) -> HttpResponse:
    context = {
        "room": room,
        "people": [] if room.locked else room.members.current().filter(bot=""),
        "name": request.POST.get("name", ""),
        "refused": room.requests.filter(digest=visitors.visitor(request).digest, refused=True),
    }
    return page(request, "identity/come_back.html", context, refusal)


def _host_can_answer(room: Room) -> bool:
    is_here = room.members.online().filter(pk=room.host_id or 0).exists()
    return is_here and not trust.has_stand_in_host(room)
