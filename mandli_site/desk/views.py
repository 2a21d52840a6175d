from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from mandli_site.desk import guard
from mandli_site.desk.guard import desk_page
from rooms.models import Member
from rooms.operating.overview import rooms_by_use
from rooms.people import devices
from rooms.web import visitors
from rooms.web.rendering import qr_drawing


@desk_page("GET")
def desk(request: HttpRequest) -> HttpResponse:
    people = Prefetch("members", Member.objects.current().filter(bot=""), to_attr="people")
    rooms = rooms_by_use().filter(practice=False).prefetch_related(people)
    page = Paginator(rooms, 20).get_page(request.GET.get("page"))
    return render(request, "desk/desk.html", {"rooms": page, "token": guard.token()})


@desk_page("POST")
def sign_in(request: HttpRequest, member_id: int) -> HttpResponse:
    """In this browser, or else as a QR code for the member's phone."""
    member = get_object_or_404(Member.objects.current(), pk=member_id, bot="")
    path = reverse("move", args=[member.room.code, devices.make_moving_link(member, True)])
    if "here" in request.POST:
        return redirect(path)
    link = visitors.shareable_origin(request) + path
    context = {"member": member, "link": link, "back": guard.address()}
    return render(request, "desk/sign_in.html", context | qr_drawing(link))
