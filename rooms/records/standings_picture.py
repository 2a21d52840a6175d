"""The standings, and a player's card, as the parts of a picture for the group chat."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from game.contract import Json
from rooms.models import Member
from rooms.records import wording
from rooms.records.moments import Kind
from rooms.records.players import Career
from rooms.records.posters import Award, Line
from rooms.records.titles import Titles

MOST_LINES: Final = 20


def lines(rows: Sequence[Json], by: str) -> tuple[Line, ...]:
    return tuple(
        Line(
            "\N{EN DASH}" if it["bot"] else str(it["place"]), it["name"], it[by], it.get("rise", 0)
        )
        for it in rows[:MOST_LINES]
    )


def crowned(titles: Titles) -> tuple[Award, ...]:
    """For a season that is over."""
    if titles.champion is None:
        return ()
    points = wording.points(titles.champion.amount)
    won = [Award(_("Champion"), _names(titles.champion.members), points)]
    if form := titles.best_form:
        won.append(Award(_("Best form"), _names(form.members), _a_round(form.points_a_round)))
    won += (Award(_(game.title), _names(game.honour.members)) for game in titles.games)
    return tuple(won)


def next_date(starts: datetime | None) -> str:
    return "{}: {}".format(_("Next evening"), date_format(starts, "l j F, H:i T")) if starts else ""


def card(player: Member, career: Career | None) -> tuple[Award, ...]:
    if career is None:
        return (Award("", (player.name,), _("No rounds to count here yet.")),)
    row = career.row
    place = _("Place %(place)s of %(count)s") % {"place": row["place"], "count": career.people}
    last_five = "  ·  ".join(str(each["points"]) for each in row["last_five"])
    parts = [
        Award(_("Bot") if player.bot else place, (player.name,), wording.points(row["points"])),
        Award(_("Form"), (last_five,), _a_round(row["points_a_round"])),
        Award(_("Best moment"), (_best_moment(career),)),
    ]
    if career.nemesis:
        parts.append(Award(_("Nemesis"), (career.nemesis.other.name,)))
    return tuple(parts)


def _best_moment(career: Career) -> str:
    if (moment := career.best_moment) is None:
        return _("%(points)s in one round") % {"points": wording.points(career.best_points)}
    if moment.kind == Kind.COMEBACK:
        return _("Won from %(count)s behind") % {"count": moment.amount}
    return _("Caught a lie on the last cards")


def _a_round(points: float) -> str:
    return _("%(points)s points a round") % {"points": points}


def _names(members: Sequence[Member]) -> tuple[str, ...]:
    return tuple(each.name for each in members)
