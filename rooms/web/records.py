"""The pages of a room's past."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, Final, TypeAlias

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from game.base import BaseGame
from game.contract import Json
from game.registry import GAMES
from game.statistics import Statistic
from rooms.models import Member, Room, Status
from rooms.people import identity
from rooms.records import amendments, evenings, form, moments, titles, wording
from rooms.records.chart import chart
from rooms.records.etag import records_etag
from rooms.records.hall_of_fame import hall_of_fame
from rooms.records.leaderboard import leaderboard, measure_named
from rooms.records.players import career
from rooms.records.recap_picture import awards
from rooms.records.roster import Roster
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
LISTED_IN_THE_HALL: Final = 5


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


def _season(room: Room, roster: Roster, scope: Scope) -> Context:
    """What `records/titles.html` needs. The all-time table has the titles of this season."""
    if scope.evening:
        return {}
    number = scope.season or room.season
    left = evenings.left_in_season(room, number)
    return {
        "titles": titles.of_season(room.pk, roster, number),
        "is_over": left == 0,
        "countdown": wording.countdown(left),
    }


def _games_played(room: Room, scope: Scope) -> list[BaseGame[Any]]:
    """Those to switch between, if there is a choice."""
    rounds = room.rounds.filter(evenings.COUNTED, **replace(scope, game=None).filters())
    played = {*rounds.values_list("game", flat=True).distinct(), scope.game}
    games = [game for game in GAMES.values() if game.slug in played]
    return games if len(games) > 1 or scope.game else []


def _page_of_evenings(
    request: HttpRequest, room: Room, roster: Roster, scope: Scope, size: int = EVENINGS_A_PAGE
) -> Context:
    played = room.rounds.filter(status=Status.FINISHED, **scope.filters())
    # With the season, this follows an index that has every column it needs.
    listed = played.values_list("season", "evening").distinct()
    latest_first = sorted({number for _, number in listed}, reverse=True)
    shown = Paginator(latest_first, size).get_page(request.GET.get("page"))
    numbers = range(shown[-1], shown[0] + 1) if shown else range(0)
    return {
        "scope": scope,
        "evenings": evenings.evenings(room.pk, roster, numbers, scope.with_bots),
        "unfinished": evenings.unfinished(room),
        "page": shown,
    }


def frame(request: HttpRequest, room: Room, roster: Roster, me: Member | None) -> Context:
    """Read it first, so that a change during the reading shows as one still to fetch."""
    return about(request, room) | {
        "me": me,
        "is_visitor": me is None,
        "etag": records_etag(room.pk, room.season, roster),
        "has_bots": any(each.bot for each in roster),
    }


def record(template: str) -> Callable[[Callable[..., Context]], View]:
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
            context = frame(request, room, roster, me) | read(request, room, roster, **arguments)
            return page(request, f"records/{template}.html", context)

        return view

    return decorate


@record("leaderboard")
def leaderboard_page(request: HttpRequest, room: Room, roster: Roster) -> Context:
    scope = _scope(request, room)
    by = measure_named(request.GET.get("by"))
    rows = [
        row | {"figure": row[by]}
        for row in leaderboard(room.pk, roster, scope, by)
        if row["rounds"]
    ]
    form.add_points_to_last_five(rows, room.pk, roster)
    if by == "points":
        form.add_rises(rows, room.pk, roster, scope)
    amended = amendments.told_once(scope.entries(room.pk)).order_by("-pk")
    shown = Paginator(amended, CORRECTIONS_A_PAGE).get_page(request.GET.get("page"))
    return (
        _period(room, scope)
        | _season(room, roster, scope)
        | {
            "rows": rows,
            "games_played": _games_played(room, scope),
            "by": by,
            "measure": wording.measure_names(GAMES.statistics())[by],
            "measures": wording.measure_names(_statistics_to_show(room, scope, rows, by)),
            "seasons": range(room.season, 0, -1),
            "chart": chart(
                room.pk, roster, scope, [row["member"] for row in rows[:LINES_IN_A_CHART]]
            ),
            "amendments": [{"entry": entry, "member": roster[entry.member_id]} for entry in shown],
            "page": shown,
        }
    )


@record("player")
def player(request: HttpRequest, room: Room, roster: Roster, member_id: int) -> Context:
    if member_id not in roster:
        raise Http404
    shown, scope = roster[member_id], _scope(request, room)
    context = _period(room, scope) | {"player": shown}
    if (found := career(shown, roster, scope)) is None:
        return context
    played = scope.entries(room.pk).filter(member__in=roster.ids_of(shown))
    latest = played.order_by("-evening", "-number").values_list("number", "evening").distinct()
    numbers = [number for number, _ in latest[:RECENT]]
    rounds = evenings.ended_rounds(room.pk).filter(number__in=numbers).order_by("-number")
    names = wording.measure_names(_statistics_to_show(room, scope, [found.row]))
    return context | {
        "career": found,
        "has_calls": any(each.made or each.faced for each in found.rivalries),
        "row": found.row,
        "figures": [(name, found.row[key]) for key, name in names.items()],
        "chart": chart(room.pk, roster, scope, [shown.pk]),
        "rounds": evenings.with_results(list(rounds), roster),
    }


@record("history")
def history(request: HttpRequest, room: Room, roster: Roster) -> Context:
    return _page_of_evenings(
        request, room, roster, Scope(with_bots=bots_chosen(request.GET.dict()))
    )


@record("hall_of_fame")
def hall_of_fame_page(request: HttpRequest, room: Room, roster: Roster) -> Context:
    listed = _page_of_evenings(request, room, roster, Scope(), LISTED_IN_THE_HALL)
    hall = hall_of_fame(room, roster, listed["unfinished"])
    last = room.season if evenings.left_in_season(room, room.season) == 0 else room.season - 1
    ended = range(last, 0, -1)
    shown = ended if request.GET.get("champions") == "all" else ended[:LISTED_IN_THE_HALL]
    season = _scope(request, room).season or 0
    return listed | {
        "hall": hall,
        "champions": titles.of_seasons(room.pk, roster, shown),
        "has_earlier": shown != ended,
        "celebrated": titles.of_season(room.pk, roster, season) if season in ended else None,
    }


@record("evening")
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
        "moments": moments.best(rounds.filter(evenings.COUNTED), roster),
        "rows": [row | {"figure": row["points"]} for row in rows],
        "rounds": evenings.with_results(list(shown), roster),
        "page": shown,
    }
