"""A round in words, from what a watcher saw and nothing else."""

from typing import Any, Final

from django.utils.html import format_html

from game.contract import Json
from game.registry import GAMES
from rooms.admin.base import link, name_of
from rooms.admin.timeline import timeline
from rooms.models import EntryKind, LedgerEntry, Replay, Round, Status
from rooms.play import loading
from rooms.play.live_round import Unplayable
from rooms.play.snapshots import blank_view, watchers_view

EARLY_ENDINGS: Final = {
    "cancelled": "Cancelled",
    "abandoned": "Abandoned",
    "left": "A player left",
    "removed": "A player was removed",
}
_ENDED_BY: Final = {
    "cancelled": "{} cancelled this round.",
    "abandoned": "This round stood still for a day, so it was closed.",
    "left": "This round ended because {} left it.",
    "removed": "This round ended because the host removed {}.",
}


def public_story(row: Round) -> dict[str, Any]:
    seats = list(row.seats.all())
    public, told_by = _watchers_view(row)
    names = [name_of(seat.member) for seat in seats]
    scores = public["scores"] if row.status == Status.FINISHED else [None] * len(seats)
    entries = list(row.ledger.select_related("member").order_by("pk"))
    results = {each.member_id: each for each in entries if each.kind == EntryKind.RESULT}
    return {
        "seats": [
            {
                "link": link(seat.member),
                "bot": seat.bot,
                # In a night the game says who leads.
                "opened": seat.position == row.opener and not row.night_id,
                "cards": shown["cards"],
                "left": shown["left"],
                "missed": score and not score.get("played", True),
                "won": score and score["won"],
                "scoring": score and explain(score["parts"]),
                "statistics": statistics_of(results[seat.member_id])
                if seat.member_id in results
                else "",
                "counts": sum(each.points for each in entries if each.member_id == seat.member_id),
            }
            for seat, shown, score in zip(seats, public["seats"], scores, strict=True)
        ],
        "ending": _ending(row),
        "timeline": timeline(row, public["events"], told_by, names),
        "amendments": [
            (each, link(each.member)) for each in entries if each.kind != EntryKind.RESULT
        ],
    }


def statistics_of(entry: LedgerEntry) -> str:
    """Under the game's titles, or under their keys if the game no longer names them."""
    titles = {key: key for key in entry.statistics}
    titles |= {each.key: each.title for each in GAMES.statistics([entry.game])}
    return ", ".join(f"{title}: {entry.counts.get(key, 0)}" for key, title in titles.items())


def explain(parts: Json) -> str:
    """
    >>> explain({"went_out": 20, "tricks": 4})
    '20 (went out) + 4 (tricks) = 24'
    >>> explain({"tricks": 3, "wrong_calls": -5})
    '3 (tricks) - 5 (wrong calls) = -2'
    """
    if not parts:
        return "0"
    terms = " + ".join(f"{points} ({reason.replace('_', ' ')})" for reason, points in parts.items())
    total = f" = {sum(parts.values())}" if len(parts) > 1 else ""
    return f"{terms}{total}".replace("+ -", "- ")


def _ending(row: Round) -> str:
    """Why it ended early, if it did."""
    if row.was_set_aside:
        return "This round was set aside, because its moves could not be replayed."
    if not (ending := (row.record or {}).get("ending")):
        return ""
    member = row.room.members.filter(pk=ending["member"]).first()
    return format_html(_ENDED_BY[ending["cause"]], link(member))


def _watchers_view(row: Round) -> tuple[Json, list[tuple[int, int]]]:
    """With each move's `seq`, and the length of the log after it."""
    if row.status != Status.LIVE:
        replay = Replay.objects.filter(round=row).first()
        frames = replay.frames if replay else []
        return loading.load_ended(row).record, [(it["seq"], it["log_length"]) for it in frames]
    try:
        live = loading.load_live(row)
    except Unplayable:
        return blank_view(row, row.seats.all()), []
    lengths = [*(each.events_before for each in live.history), len(live.events)]
    return watchers_view(live) | {"events": live.events}, list(enumerate(lengths))
