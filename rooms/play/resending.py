"""An answer that is sent again, because its sender never heard what became of it."""

import re

from rooms.models import Cause, Move, Seat


def had_landed(room_id: int, member_id: int, prompt_id: str, since: int) -> bool:
    """Whether the member has made a move of their own in the prompt's round after move `since`.

    The database is asked, because the round may have ended, and another may have been dealt.
    """
    if not (number := re.match(r"([0-9]{1,9})\.", prompt_id)):
        return False
    seat = Seat.objects.filter(
        round__room=room_id, round__number=int(number[1]), member=member_id
    ).first()
    if seat is None:
        return False
    own = Move.objects.filter(round=seat.round_id, seat=seat.position, cause=Cause.PLAYER)
    return own.filter(seq__gt=since).exists()
