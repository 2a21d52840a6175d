"""Home, joining and the table."""

from dataclasses import replace

from django.db.models import OuterRef, Prefetch, Q, Subquery, Sum
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.refusal import Refusal
from rooms import identity
from rooms.changes import membership
from rooms.changes.practice import practice_room
from rooms.changes.settings import Choices
from rooms.models import LedgerEntry, Member, Room, Round
from rooms.web import visitors
from rooms.web.refusals import answers
from rooms.web.rendering import about, name_form, page


@answers("GET", "POST")
def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _home_page(request)
    try:
        visitors.spend(request, "rooms")
        address = _practice(request) if "practice" in request.POST else _new_room(request)
    except Refusal as refusal:
        return _home_page(request, refusal)
    return visitors.remember_device(request, redirect(address))


@answers("GET")
def find_room(request: HttpRequest) -> HttpResponse:
    try:
        return redirect(visitors.find_room(request, request.GET.get("code", "")))
    except Refusal as refusal:
        return _home_page(request, refusal)


@answers("GET", "POST")
def room(request: HttpRequest, code: str) -> HttpResponse:
    found = visitors.find_room(request, code)
    secret = visitors.secret_of(request)
    identity.require_open_door(found, secret)
    if request.method == "POST":
        try:
            visitors.spend(request, "joins")
            membership.join(found.pk, _newcomer(request))
        except Refusal as refusal:
            return _join_page(request, found, refusal)
        visitors.announce(found)
        return visitors.remember_device(request, redirect(found))
    if identity.find_member(found, secret) is None:
        return _join_page(request, found)
    return page(request, "room/table.html", about(request, found))


@answers("GET")
def screen(request: HttpRequest, code: str) -> HttpResponse:
    found = visitors.find_room(request, code)
    identity.require_open_door(found, visitors.secret_of(request))
    return page(request, "room/screen.html", about(request, found))


def _new_room(request: HttpRequest) -> str:
    host = membership.create_room(_newcomer(request), Choices(mode=request.POST.get("mode")))
    return host.room.get_absolute_url()


def _practice(request: HttpRequest) -> str:
    typed = _newcomer(request)
    learner = replace(typed, name=typed.name.strip() or _("Player"))
    # The page deals once it is connected, because only connected members get a seat.
    return f"{practice_room(learner, _('Practice')).get_absolute_url()}#deal"


def _newcomer(request: HttpRequest) -> membership.Newcomer:
    return membership.Newcomer(
        secret=visitors.device_secret(request),
        name=request.POST.get("name", ""),
        colour=request.POST.get("colour"),
        watch="watch" in request.POST,
    )


def _home_page(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    own = identity.memberships(visitors.device_secret(request))
    points = LedgerEntry.objects.filter(
        Q(member=OuterRef("pk")) | Q(member__merged_into=OuterRef("pk")),
        room=OuterRef("room"),
        with_bots=False,
    )
    latest_round = Round.objects.filter(room=OuterRef("room")).order_by("-number")
    memberships = (
        own.filter(removed_at=None)
        .annotate(
            points=Coalesce(
                Subquery(points.values("room").annotate(sum=Sum("points")).values("sum")), 0
            ),
            last_played=Coalesce(Subquery(latest_round.values("started_at")[:1]), "joined_at"),
        )
        .order_by("-last_played")
        .select_related("room")
        .prefetch_related(Prefetch("room__members", Member.objects.current(), to_attr="company"))
    )
    context = {"memberships": memberships} | name_form(request, [], like=own.last())
    return page(request, "home.html", context, refusal)


def _join_page(request: HttpRequest, room: Room, refusal: Refusal | None = None) -> HttpResponse:
    members = list(room.members.current())
    latest = identity.memberships(visitors.device_secret(request)).last()
    form = name_form(request, [member.colour for member in members], like=latest)
    return page(request, "join.html", about(request, room) | form | {"members": members}, refusal)
