"""What a season is played for. Titles count every round, and go to people only."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from typing import Final

from django.db.models import Count, Sum

from game.registry import GAMES
from rooms.models import LedgerEntry, Member, Round
from rooms.records.evenings import COUNTED
from rooms.records.honours import Honour, best_score
from rooms.records.roster import Roster

SHARE_FOR_FORM: Final = Fraction(1, 3)
"""Of the season's rounds, which someone must have played to have the best form."""


@dataclass(frozen=True, slots=True)
class BestForm:
    members: list[Member]
    points_a_round: float


@dataclass(frozen=True, slots=True)
class GameChampion:
    slug: str
    title: str
    honour: Honour


@dataclass(frozen=True, slots=True)
class Titles:
    season: int
    champion: Honour | None
    best_form: BestForm | None
    games: list[GameChampion]
    """Empty until the season holds more than one game."""


def of_season(room_id: int, roster: Roster, season: int) -> Titles:
    return of_seasons(room_id, roster, [season])[0]


def of_seasons(room_id: int, roster: Roster, seasons: Collection[int]) -> list[Titles]:
    counted = Round.objects.filter(COUNTED, room=room_id, season__in=seasons)
    rounds = dict(counted.values_list("season").annotate(Count("pk")))
    entries = LedgerEntry.objects.filter(room=room_id, season__in=seasons)
    grouped = entries.values_list("season", "game", "member")
    points: defaultdict[int, dict[str, Counter[Member]]] = defaultdict(dict)
    played: defaultdict[int, Counter[Member]] = defaultdict(Counter)
    for season, game, member_id, gain, count in grouped.annotate(Sum("points"), Sum("rounds")):
        if count:
            points[season].setdefault(game, Counter())[roster[member_id]] += gain
            played[season][roster[member_id]] += count
    return [_titles(each, points[each], played[each], rounds.get(each, 0)) for each in seasons]


def _titles(
    season: int, by_game: dict[str, Counter[Member]], played: Counter[Member], rounds: int
) -> Titles:
    points = {member: sum(each[member] for each in by_game.values()) for member in played}
    form = {
        member: Fraction(points[member], count)
        for member, count in played.items()
        if count >= rounds * SHARE_FOR_FORM and not member.bot
    }
    best_form = None
    if any(form.values()):
        best = max(form.values())
        best_form = BestForm([it for it in form if form[it] == best], round(float(best), 1))
    games = [
        GameChampion(slug, GAMES[slug].title, honour)
        for slug in GAMES
        if len(by_game) > 1 and (honour := best_score(by_game.get(slug, {})))
    ]
    return Titles(season, best_score(points), best_form, games)
