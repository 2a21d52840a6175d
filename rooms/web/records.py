"""The pages of a room's past."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, Final, TypeAlias

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game.contract import Json
from game.refusal import Refusal
from game.registry import GAMES
from game.statistics import Statistic
from rooms.models import SET_ASIDE, EntryKind, Replay, Room, Status
from rooms.people import identity
from rooms.records import evenings
from rooms.records.chart import chart
from rooms.records.etag import records_etag
from rooms.records.hall_of_fame import hall_of_fame
from rooms.records.leaderboard import leaderboard, measure_named
from rooms.records.recap_picture import awards
from rooms.records.rivals import rivalries
from rooms.records.roster import Roster, describe
from rooms.records.scope import Scope, bots_chosen
from rooms.web import visitors
from rooms.web.refusals import View, endpoint
from rooms.web.rendering import about, page

Context: TypeAlias = dict[str, Any]

EVENINGS_A_PAGE: Final = 20
ROUNDS_A_PAGE: Final = 50
CORRECTIONS_A_PAGE: Final = 10
LINES_IN_A_CHART: Final = 8
RECENT: Final = 10


def _measure_names(statistics: Iterable[Statistic]) -> dict[str, str]:
    return {
        "points": _("Points"),
        "points_a_round": _("Points a round"),
        "wins": _("Wins"),
        "rounds": _("Rounds"),
        **{each.key: _(each.title) for each in statistics},
        "best_streak": _("Longest winning streak"),
    }


def _statistics_to_show(
    room: Room, scope: Scope, rows: Sequence[Json], by: str = ""
) -> list[Statistic]:
    """Those of the chosen game or else the room's, and any other that has something to show."""
    own = {each.key for each in GAMES.statistics([scope.game or room.game])} | {by}
    return [
        each for each in GAMES.statistics() if each.key in own or any(row[each.key] for row in rows)
    ]


def _scope(request: HttpRequest, room: Room) -> Scope:
    return Scope.from_query(room, request.GET.dict())


def _period(room: Room, scope: Scope) -> Context:
    """What `records/period.html` needs to say which rounds the figures count."""
    since = scope.evening and evenings.began_at(room.pk, scope.evening)
    return {"scope": scope, "since": since, "is_tonight": evenings.is_tonight(room)}


def _page_of_evenings(
    request: HttpRequest, room: Room, roster: Roster, scope: Scope, size: int = EVENINGS_A_PAGE
) -> Context:
    played = room.rounds.filter(evenings.COUNTED, **scope.filters())
    latest_first = list(played.values_list("evening", flat=True).distinct().order_by("-evening"))
    shown = Paginator(latest_first, size).get_page(request.GET.get("page"))
    numbers = range(shown[-1], shown[0] + 1) if shown else range(0)
    return {
        "scope": scope,
        "evenings": evenings.evenings(room.pk, roster, numbers, scope.with_bots),
        "unfinished": evenings.unfinished(room),
        "page": shown,
    }


def _record(template: str) -> Callable[[Callable[..., Context]], View]:
    """Make a page of a function that gives its context. The link opens it, unless it is locked."""

    def decorate(read: Callable[..., Context]) -> View:
        @endpoint("GET")
        @wraps(read)
        def view(request: HttpRequest, code: str, **arguments: int) -> HttpResponse:
            room = visitors.find_room(request, code)
            me = identity.find_member(room, visitors.secret_of(request))
            if me is None and room.locked:
                return redirect(room)
            roster = Roster(room.pk)
            # Read first, so that a change during the reading shows as one still to fetch.
            context: Context = {"me": me, "etag": records_etag(room.pk, room.season, roster)}
            context["has_bots"] = any(each.bot for each in roster)
            context |= about(request, room) | read(request, room, roster, **arguments)
            return page(request, f"records/{template}.html", context)

        return view

    return decorate


@_record("leaderboard")
def leaderboard_page(request: HttpRequest, room: Room, roster: Roster) -> Context:
    scope = _scope(request, room)
    by = measure_named(request.GET.get("by"))
    rows = [
        row | {"figure": row[by]}
        for row in leaderboard(room.pk, roster, scope, by)
        if row["rounds"]
    ]
    amended = scope.entries(room.pk).exclude(kind=EntryKind.RESULT).order_by("-pk")
    shown = Paginator(amended, CORRECTIONS_A_PAGE).get_page(request.GET.get("page"))
    return _period(room, scope) | {
        "rows": rows,
        "by": by,
        "measures": _measure_names(_statistics_to_show(room, scope, rows, by)),
        "seasons": range(room.season, 0, -1),
        "chart": chart(room.pk, roster, scope, [row["member"] for row in rows[:LINES_IN_A_CHART]]),
        "amendments": [{"entry": entry, "member": roster[entry.member_id]} for entry in shown],
        "page": shown,
    }


@_record("player")
def player(request: HttpRequest, room: Room, roster: Roster, member_id: int) -> Context:
    if member_id not in roster:
        raise Http404
    shown, scope = roster[member_id], _scope(request, room)
    row = next(
        (row for row in leaderboard(room.pk, roster, scope) if row["member"] == shown.pk), None
    )
    played = scope.entries(room.pk).filter(member__in=roster.ids_of(shown), rounds=1)
    latest = list(played.order_by("-number").values_list("round", flat=True)[:RECENT])
    rounds = evenings.ended_rounds(room.pk).filter(pk__in=latest).order_by("-number")
    names = _measure_names(_statistics_to_show(room, scope, [row] if row else []))
    return _period(room, scope) | {
        "player": shown,
        "row": row,
        "figures": [(name, row[key]) for key, name in names.items()] if row else [],
        "chart": chart(room.pk, roster, scope, [shown.pk] if row else []),
        "rivalries": rivalries(shown, roster, scope),
        "rounds": evenings.with_results(list(rounds), roster),
    }


@_record("history")
def history(request: HttpRequest, room: Room, roster: Roster) -> Context:
    return _page_of_evenings(
        request, room, roster, Scope(with_bots=bots_chosen(request.GET.dict()))
    )


@_record("hall_of_fame")
def hall_of_fame_page(request: HttpRequest, room: Room, roster: Roster) -> Context:
    listed = _page_of_evenings(request, room, roster, Scope(), RECENT)
    hall = hall_of_fame(room, roster, listed["unfinished"])
    champions = list(hall.champions.items())
    season = _scope(request, room).season
    return listed | {
        "hall": hall,
        "champions": champions if request.GET.get("champions") == "all" else champions[:RECENT],
        "celebrated": season if season in hall.champions else None,
        "champion": hall.champions.get(season or 0),
    }


@_record("evening")
def evening(request: HttpRequest, room: Room, roster: Roster, number: int) -> Context:
    ended = evenings.ended_rounds(room.pk).filter(evening=number).order_by("number")
    if (first := ended.first()) is None:
        raise Http404
    scope = Scope(evening=number, with_bots=bots_chosen(request.GET.dict()))
    rounds = ended.filter(**scope.filters())
    shown = Paginator(rounds, ROUNDS_A_PAGE).get_page(request.GET.get("page"))
    rows = leaderboard(room.pk, roster, scope)
    recap = evenings.recap(room.pk, roster, scope, rows)
    return {
        "scope": scope,
        "started_at": first.started_at,
        "awards": awards(recap, unfinished=number == evenings.unfinished(room)),
        "nights": recap.nights,
        "rows": [row | {"figure": row["points"]} for row in rows],
        "rounds": evenings.with_results(list(shown), roster),
        "page": shown,
    }


@_record("replay")
def replay(request: HttpRequest, room: Room, roster: Roster, number: int) -> Context:
    if room.rounds.filter(SET_ASIDE, number=number).exists():
        raise Refusal(
            "no_such_round", "Mandli could not read this round, so it was closed without points."
        )
    kept = Replay.objects.filter(round__room=room.pk, round__number=number)
    found = kept.select_related("round").defer("round__deck").first()
    if found is None or (record := found.round.record) is None:
        raise Http404
    people = [describe(roster[seat["member"]]) for seat in record["seats"]]
    (played,) = evenings.with_results([found.round], roster)
    data = {"frames": found.frames, "events": record["events"], "people": people}
    winners = [seat for seat, score in enumerate(record["scores"]) if score["won"]]
    data |= {"winners": winners, "closed": found.round.status == Status.CLOSED}
    return {"played": played, "replay": data}
