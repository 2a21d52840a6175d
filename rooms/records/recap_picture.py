"""An evening's recap as a picture, for the group chat."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rooms.records import posters
from rooms.records.evenings import Recap
from rooms.records.honours import Honour
from rooms.records.posters import Award


def awards(recap: Recap, unfinished: bool = False) -> list[Award]:
    """The recap in words, for the picture and the page alike."""
    won = []
    if recap.winner:
        points = ngettext("%(count)s point", "%(count)s points", abs(recap.winner.amount))
        title = "{} ({})".format(_("Winner"), _("so far")) if unfinished else _("Winner")
        won.append(_in_words(title, recap.winner, points))
    for award, honour in recap.awards.items():
        if honour:
            won.append(_in_words(_(award.title), honour, ngettext(*award.amount, honour.amount)))
    for night in recap.nights:
        title = _("Stood last") if night.over else _("Still standing")
        deals = ngettext("A night of %(count)s deal", "A night of %(count)s deals", night.deals)
        won.append(_in_words(title, Honour(night.standing, night.deals), deals))
    return won


def _in_words(title: str, honour: Honour, amount: str) -> Award:
    names = tuple(each.name for each in honour.members)
    return Award(title, names, amount % {"count": honour.amount})


def draw(title: str, subtitle: str, won: Sequence[Award]) -> bytes:
    return posters.draw(title, subtitle, won or [Award("", (_("Nobody scored."),))])
