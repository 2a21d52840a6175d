"""A room's past as files. They hold what a watcher saw, and no secret."""

import csv
import io
import json
from array import array
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

import msgspec
from django.core.serializers.json import DjangoJSONEncoder
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Max

from game.contract import Json
from rooms.models import LedgerEntry, Night, Room, Round, Status
from rooms.play import options
from rooms.records.isolation import one_moment
from rooms.records.leaderboard import MEASURES, SUMMED, other_statistics
from rooms.transactions import no_such_room

FORMAT_VERSION: Final = 1
ROUNDS_A_PIECE: Final = 10
ENTRIES_A_PIECE: Final = 50

_ROUND_FACTS: Final = ("season", "voided", "started_at", "ended_at")
_ENTRY_FACTS: Final = (
    *("number", "member", "kind", "at", *SUMMED),
    *("reason", "author", "by", "statistics"),
)
_COLUMNS: Final = ("place", "name", *MEASURES, "streak")
_FORMULA_STARTS: Final = tuple("=+-@＝＋－＠")


def as_csv(rows: Sequence[Json]) -> str:
    # Without the mark, Excel garbles every name that is not ASCII.
    text = io.StringIO()
    text.write("\N{BYTE ORDER MARK}")
    columns = [*_COLUMNS, *other_statistics(), "bot"]
    sheet = csv.DictWriter(text, columns, extrasaction="ignore")
    sheet.writeheader()
    sheet.writerows(row | {"name": _as_text(row["name"])} for row in rows)
    return text.getvalue()


def public_record(row: Round) -> Json:
    return {**(row.record or {}), **{name: getattr(row, name) for name in _ROUND_FACTS}}


class RoomGone(Exception):
    """The room was deleted, or replaced by a backup, while it was being exported."""


class RoomExport:
    """A room as it was at one moment, in pieces, with no transaction open between them.

    Records are frozen and the ledger only grows, so it is enough to note where each ended, and
    which rounds were void.
    """

    def __init__(self, room_id: int) -> None:
        _keep_no_pages()
        with one_moment(connections[DEFAULT_DB_ALIAS]):
            if (room := Room.objects.filter(pk=room_id).first()) is None:
                raise no_such_room()
            self._heading = _heading(room)
            ended = room.rounds.exclude(status=Status.LIVE)
            self._last_round = ended.order_by("number").values_list("number", flat=True).last() or 0
            self._voided = set(ended.filter(voided=True).values_list("number", flat=True))
            self._last_entry = room.ledger.aggregate(last=Max("pk", default=0))["last"]
        self._room = room

    @property
    def is_small(self) -> bool:
        return self._last_round <= ROUNDS_A_PIECE

    def __iter__(self) -> Iterator[bytes]:
        yield _json(self._heading).removesuffix(b"}")
        for name, pieces in ((b"rounds", self._rounds()), (b"ledger", self._ledger())):
            yield b', "%b": [' % name
            for index, piece in enumerate(pieces):
                yield b", " + piece if index else piece
            yield b"]"
        # Its rows would have run out early, and the file must not look whole.
        if not Room.objects.filter(pk=self._room.pk).exists():
            raise RoomGone
        yield b"}"

    def _rounds(self) -> Iterator[bytes]:
        rounds = self._room.rounds.filter(number__lte=self._last_round, ended_at__isnull=False)
        rows = rounds.values("number", "record", *_ROUND_FACTS)
        after = 0
        while page := list(rows.filter(number__gt=after).order_by("number")[:ROUNDS_A_PIECE]):
            yield b", ".join(map(self._round, page))
            after = page[-1]["number"]

    def _round(self, row: Mapping[str, Any]) -> bytes:
        facts = {name: row[name] for name in _ROUND_FACTS}
        facts["voided"] = row["number"] in self._voided
        return msgspec.json.encode((row["record"] or {}) | msgspec.json.decode(_json(facts)))

    def _ledger(self) -> Iterator[bytes]:
        _keep_no_pages()
        # By id alone, because no index has one room's rows in that order.
        entries = self._room.ledger.filter(pk__lte=self._last_entry).order_by("pk")
        ids = array("q", entries.values_list("pk", flat=True))
        for start in range(0, len(ids), ENTRIES_A_PIECE):
            page = LedgerEntry.objects.filter(pk__in=ids[start : start + ENTRIES_A_PIECE])
            yield _json(list(page.order_by("pk").values(*_ENTRY_FACTS)))[1:-1]


def _heading(room: Room) -> Json:
    members = room.members.values(
        *("id", "name", "colour", "bot", "joined_at", "removed_at", "erased", "merged_into"),
        "clock_factor",
    )
    return {
        "format": "mandli-room",
        "version": FORMAT_VERSION,
        "code": room.code,
        "created_at": room.created_at,
        "founder": room.founder_id,
        "season": room.season,
        "settings": options.current(room),
        "members": list(members),
        "evenings": list(room.evenings.values("number", "started_at", "ended_at", "ended_by")),
        "nights": [_night(each) for each in room.nights.filter(deals__gt=0)],
    }


def _night(night: Night) -> Json:
    return {
        "evening": night.evening,
        "rounds": list(night.rounds.order_by("number").values_list("number", flat=True)),
        "standing": night.standing,
        "sat_down": night.people_sat_down,
    }


def _keep_no_pages() -> None:
    """Before a long scan. SQLite would fill 2 MB of cache for each download, and use it once."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA cache_size=16")


def _json(value: object) -> bytes:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False).encode()


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell
