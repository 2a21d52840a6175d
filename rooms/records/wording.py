"""Words that the pages and the pictures share."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.registry import GAMES
from game.statistics import Statistic
from rooms.records.scope import Scope


def measure_names(statistics: Iterable[Statistic]) -> dict[str, str]:
    return {
        "points": _("Points"),
        "points_a_round": _("Points a round"),
        "wins": _("Wins"),
        "rounds": _("Rounds"),
        **{each.key: _(each.title) for each in statistics},
        "best_streak": _("Longest winning streak"),
    }


def period(scope: Scope) -> str:
    parts = (
        scope.evening and _("Evening %(number)s") % {"number": scope.evening},
        scope.season and _("Season %(number)s") % {"number": scope.season},
        not (scope.evening or scope.season) and _("All time"),
        scope.game and _(GAMES[scope.game].title),
        {True: _("With bots"), False: _("People only"), None: ""}[scope.with_bots],
    )
    return " · ".join(part for part in parts if isinstance(part, str) and part)


def points(count: int) -> str:
    return ngettext("%(count)s point", "%(count)s points", abs(count)) % {"count": count}


def countdown(evenings_left: int | None) -> str:
    if not evenings_left:
        return ""
    words = ngettext("%(count)s evening to go", "%(count)s evenings to go", evenings_left)
    return words % {"count": evenings_left}
