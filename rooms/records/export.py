"""A room's past as files. They hold what a watcher saw, and no secret."""

import csv
import io
from collections.abc import Sequence
from typing import Final

from game.contract import Json
from rooms.changes import settings
from rooms.models import Room, Round
from rooms.records.leaderboard import MEASURES

FORMAT_VERSION: Final = 1

_COLUMNS: Final = ("place", "name", *MEASURES, "streak")
_FORMULA_STARTS: Final = tuple("=+-@＝＋－＠")


def as_csv(rows: Sequence[Json]) -> str:
    # Without the mark, Excel garbles every name that is not ASCII.
    text = io.StringIO()
    text.write("\N{BYTE ORDER MARK}")
    sheet = csv.DictWriter(text, _COLUMNS, extrasaction="ignore")
    sheet.writeheader()
    sheet.writerows(row | {"name": _as_text(row["name"])} for row in rows)
    return text.getvalue()


def public_record(row: Round) -> Json:
    facts = ("season", "voided", "started_at", "ended_at")
    return {**(row.record or {}), **{name: getattr(row, name) for name in facts}}


def whole_room(room: Room) -> Json:
    members = room.members.values(
        "id", "name", "colour", "bot", "joined_at", "removed_at", "erased", "merged_into"
    )
    ledger = room.ledger.order_by("pk").values(
        *("number", "member", "kind", "at", "points", "rounds", "wins"),
        *("right_calls", "caught", "reason", "author"),
    )
    rounds = room.rounds.filter(ended_at__isnull=False).defer("deck").order_by("number")
    return {
        "format": "mandli-room",
        "version": FORMAT_VERSION,
        "code": room.code,
        "created_at": room.created_at,
        "founder": room.founder_id,
        "season": room.season,
        "settings": settings.current(room),
        "members": list(members),
        "rounds": [public_record(row) for row in rounds.iterator()],
        "ledger": list(ledger),
    }


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
