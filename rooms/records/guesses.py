"""The award for guessing whether plays were lies. It belongs to no game, and earns no points."""

from collections import Counter
from typing import Final

from django.db.models import Count

from game.contract import translatable, translatable_plural
from game.statistics import Award, Statistic
from rooms.models import Guess, Member
from rooms.records.roster import Roster
from rooms.records.scope import Scope

_TITLE: Final = translatable("Best guesser")

BEST_GUESSER: Final = Award(
    "best_guesser",
    _TITLE,
    Statistic("right_guesses", _TITLE),
    translatable_plural("%(count)s right guess", "%(count)s right guesses"),
)


def right_guesses(room_id: int, roster: Roster, scope: Scope) -> Counter[Member]:
    """Not from the ledger, which has no rows for watchers."""
    guesses = Guess.objects.filter(
        round__room=room_id, round__voided=False, right=True, **scope.filters("round__")
    )
    counts: Counter[Member] = Counter()
    for member_id, count in guesses.values_list("member").annotate(Count("pk")).order_by("member"):
        counts[roster[member_id]] += count
    return counts
