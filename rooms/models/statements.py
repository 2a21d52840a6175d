"""SQL for what every deal and every ending asks.

The ORM takes several times longer to build one of these than the database takes to run it, and
together they cost a busy server a tenth of its moves. A test holds each to the ORM's answer.
"""

from typing import Any

from django.db import connection

from rooms.models.evening import Evening
from rooms.models.people import Member
from rooms.models.round import Round


def latest_evening(room_id: int) -> Evening | None:
    query = "SELECT * FROM rooms_evening WHERE room_id = %s ORDER BY number DESC LIMIT 1"
    return next(iter(Evening.objects.raw(query, [room_id])), None)


def evening_of(row: Round) -> Evening:
    query = "SELECT * FROM rooms_evening WHERE room_id = %s AND number = %s"
    return Evening.objects.raw(query, [row.room_id, row.evening])[0]


def latest_round(room_id: int) -> Round | None:
    """With what a deal needs of it. Its other fields are deferred."""
    query = """SELECT id, number, status, evening, night_id, opener, started_at
        FROM rooms_round WHERE room_id = %s ORDER BY number DESC LIMIT 1"""
    return next(iter(Round.objects.raw(query, [room_id])), None)


def ready_to_play(room_id: int) -> list[Member]:
    """The bots, and those who are online and not just watching."""
    query = """SELECT id, bot, memories, crowded_out_of FROM rooms_member
        WHERE room_id = %s AND removed_at IS NULL AND (bot <> '' OR NOT watching
            AND EXISTS (SELECT 1 FROM rooms_presence WHERE member_id = rooms_member.id))"""
    return list(Member.objects.raw(query, [room_id]))


def member_who_opened(row: Round) -> int:
    query = "SELECT member_id FROM rooms_seat WHERE round_id = %s AND position = %s"
    return int(_rows(query, row.pk, row.opener)[0][0])


def has_guesses(round_id: int) -> bool:
    return bool(_rows("SELECT 1 FROM rooms_guess WHERE round_id = %s LIMIT 1", round_id))


def has_plan(room_id: int) -> bool:
    return bool(_rows("SELECT 1 FROM rooms_plan WHERE room_id = %s", room_id))


def _rows(query: str, *values: int) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())
