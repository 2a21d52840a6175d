"""A round's page: its replay, and the founder's way to void it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from game.refusal import Refusal
from rooms.models import SET_ASIDE, Member, Replay, Room, Status
from rooms.people.ownership import require_founder
from rooms.play import corrections
from rooms.records import evenings
from rooms.records.roster import Roster, describe
from rooms.web import forms, visitors
from rooms.web.csrf import own_form
from rooms.web.records import Context, frame, record
from rooms.web.rendering import members_page, page


@record("replay")
def replay(request: HttpRequest, room: Room, roster: Roster, number: int) -> Context:
    return _round(room, roster, number)


@own_form
@members_page("POST")
def void(request: HttpRequest, me: Member, number: int) -> HttpResponse:
    require_founder(me)
    sent, room = forms.cleaned(forms.VoidForm, request), me.room
    row = get_object_or_404(room.rounds.defer("deck", "record"), number=number)
    change = corrections.restore if sent["restore"] else corrections.void
    try:
        change(row, sent["reason"], me, sent["rows_seen"])
    except corrections.LedgerGrew:
        changed = Refusal("round_changed", "This round has just changed. Look, and try again.")
        return _again(request, me, number, changed)
    except Refusal as refusal:
        # The second of two taps finds its work done.
        if refusal.code not in ("nothing_counted", "not_voided"):
            return _again(request, me, number, refusal)
    visitors.announce(room)
    return redirect(reverse("replay", args=[room.code, number], fragment="outcome"))


def _again(request: HttpRequest, me: Member, number: int, refusal: Refusal) -> HttpResponse:
    roster = Roster(me.room_id)
    context = frame(request, me.room, roster, me) | _round(me.room, roster, number)
    return page(request, "records/replay.html", context, refusal)


def _round(room: Room, roster: Roster, number: int) -> Context:
    if room.rounds.filter(SET_ASIDE, number=number).exists():
        raise Refusal(
            "no_such_round", "Mandli could not read this round, so it was closed without points."
        )
    kept = Replay.objects.filter(round__room=room.pk, round__number=number)
    found = kept.select_related("round").defer("round__deck").first()
    if found is None or (told := found.round.record) is None:
        raise Http404
    row = found.round
    (played,) = evenings.with_results([row], roster)
    return {
        "played": played,
        "rows_seen": row.ledger.count(),
        "longest_reason": corrections.LONGEST_REASON,
        "replay": {
            "frames": found.frames,
            "events": told["events"],
            "people": [describe(roster[seat["member"]]) for seat in told["seats"]],
            "winners": [seat for seat, score in enumerate(told["scores"]) if score["won"]],
            "closed": row.status == Status.CLOSED,
        },
    }
