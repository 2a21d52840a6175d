"""Finding an evening as it stands now, which may be over because nobody has moved."""

from datetime import datetime

from rooms.models import EVENING_GAP, EndedBy, Evening, Move, Round, statements


def latest_evening(room_id: int, now: datetime) -> Evening | None:
    evening = statements.latest_evening(room_id)
    if evening:
        catch_up(evening, now)
    return evening


def catch_up(evening: Evening, now: datetime) -> None:
    """Bring `played_at` up to date if it looks too old, and end the evening at any long break.

    Moves keep their times, so the answer is the same whenever it is asked, and saving can wait.
    """
    if not evening.is_open or now < evening.lapses_at:
        return
    rounds = Round.objects.filter(room=evening.room_id, evening=evening.number)
    rounds = rounds.exclude(ended_at__lte=evening.played_at)
    # The move that closes a round has no seat, and may come long after anyone played.
    moves = Move.objects.filter(round__in=rounds, seat__isnull=False, at__gt=evening.played_at)
    deals = rounds.values_list("started_at", flat=True)
    for moment in sorted([*deals, *moves.values_list("at", flat=True)]):
        if moment < evening.lapses_at:
            evening.played_at = max(evening.played_at, moment)
    if now >= evening.lapses_at:
        evening.ended_at, evening.ended_by = evening.lapses_at, EndedBy.LAPSE


def is_same_evening(room_id: int, then: datetime, now: datetime) -> bool:
    """Whether that was just now, or during or shortly before tonight's evening."""
    if now - then < EVENING_GAP:
        return True
    evening = latest_evening(room_id, now)
    return bool(evening and evening.is_tonight(now) and evening.started_at - then < EVENING_GAP)
