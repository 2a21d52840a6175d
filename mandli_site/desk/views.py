import signal
from importlib.metadata import version

from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from mandli_site.desk import backups, guard
from mandli_site.desk.guard import desk_page
from mandli_site.tunnels.programs import PROGRAMS
from mandli_site.tunnels.sharing import switch
from rooms.models import Member
from rooms.operating import choices, overview
from rooms.people import personal_keys
from rooms.text.choices import one_of
from rooms.web import addresses, signing_in, visitors
from rooms.web.rendering import qr_drawing


@desk_page("GET")
def desk(request: HttpRequest) -> HttpResponse:
    return _desk(request)


@desk_page("POST")
def set_reach(request: HttpRequest) -> HttpResponse:
    chosen = one_of("bad_request", request.POST.get("share", ""), ["", *PROGRAMS])
    # Choosing again must not give Cloudflare's tunnel a new address.
    is_so = switch.share and switch.share.program.name == chosen and not switch.share.problem
    if not (switch.obstacle or is_so):
        switch.turn_to(PROGRAMS.get(chosen))
        if not chosen:
            switch.announce(None)
    choices.remember(share=chosen)
    return redirect(guard.address())


@desk_page("POST")
def sign_in(request: HttpRequest, member_id: int) -> HttpResponse:
    """In this browser, or else as a QR code for the member's phone."""
    member = get_object_or_404(Member.objects.current(), pk=member_id, bot="")
    if "here" in request.POST:
        return signing_in.with_key(request, personal_keys.make_one_use_key(member))
    link = visitors.shareable_origin(request) + personal_keys.make_link(member)
    context = {"member": member, "link": link, "back": guard.address()}
    return render(request, "desk/sign_in.html", context | qr_drawing(link))


@desk_page("POST")
def set_backup_folder(request: HttpRequest) -> HttpResponse:
    try:
        backups.choose_folder(request.POST.get("folder", ""))
    except backups.Failed as problem:
        return _desk(request, 400, folder_problem=problem)
    return redirect(guard.address() + "#backups")


@desk_page("GET")
def download(request: HttpRequest) -> HttpResponse:
    name, content = backups.everything()
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return HttpResponse(content, "application/gzip", headers=headers)


@desk_page("POST")
def restore(request: HttpRequest) -> HttpResponse:
    try:
        backups.restore(request.FILES.get("file"))
    except backups.Failed as problem:
        return _desk(request, 400, restore_problem=problem)
    return redirect(guard.address() + "&restored")


@desk_page("POST")
def stop(request: HttpRequest) -> HttpResponse:
    live = overview.live_rounds().filter(room__practice=False)
    if "sure" not in request.POST and live:
        return render(request, "desk/stop.html", {"live": live, "back": guard.address()})
    # Both servers let this answer go out first.
    signal.raise_signal(signal.SIGTERM)
    return render(request, "desk/stop.html")


def _desk(request: HttpRequest, status: int = 200, **problems: Exception) -> HttpResponse:
    people = Prefetch("members", Member.objects.current().filter(bot=""), to_attr="people")
    rooms = overview.rooms_by_use().filter(practice=False).prefetch_related(people)
    link = f"{visitors.shareable_origin(request)}/"
    context = {
        "token": guard.token(),
        "link": link,
        "anywhere": addresses.works_anywhere(link),
        "switch": switch,
        "is_open": bool(addresses.public_origin()),
        "rooms": Paginator(rooms, 20).get_page(request.GET.get("page")),
        "backups": backups.summary(),
        "version": version("mandli"),
    }
    return render(request, "desk/desk.html", context | qr_drawing(link) | problems, status=status)
