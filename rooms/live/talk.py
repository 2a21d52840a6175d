"""What members say to the table. It is passed on, and never stored or logged."""

from collections import defaultdict
from typing import Final

from game.refusal import Refusal
from rooms.limits.token_bucket import TokenBucket
from rooms.live import messages, outgoing
from rooms.live.table import Table
from rooms.live.topic import MOST_LINES
from rooms.play.ended_round import EndedRound
from rooms.text import names

LONGEST: Final = 280
SECONDS_EACH: Final = 2

PHRASES: Final[dict[outgoing.PhraseName, str]] = {
    "two_minutes": "Two minutes!",
    "ready": "I’m ready.",
    "your_turn": "It’s your turn!",
    "cannot_hear": "I can’t hear you.",
    "well_played": "Well played!",
    "one_more": "One more round?",
    "last_one": "Last one for me.",
    "good_night": "Good night!",
}
"""In English, for programs. The pages show each in their reader's language."""


class Talk:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._reaction_limits = _limits(burst=3)
        # After a restart, a page sends all its lines about the open question at once.
        self._saying_limits = _limits(burst=MOST_LINES)
        self._chat_limits = _limits(burst=5)

    def react(self, member: int, message: messages.React) -> None:
        self._relay(outgoing.Reaction(member, message.reaction), self._reaction_limits)

    def say(self, member: int, message: messages.Say) -> None:
        live = self._table.live
        seat = live.seat_of(member) if live else None
        if not live or seat is None or not live.game.has_the_floor(live.state, seat):
            raise Refusal("not_your_turn", "It is not your turn.")
        self._relay(outgoing.Said(member, seat, _tidy(message.text)), self._saying_limits)

    def chat(self, member: int, message: messages.Chat) -> None:
        if message.phrase:
            line = outgoing.ChatLine(member, PHRASES[message.phrase], message.phrase)
        else:
            line = outgoing.ChatLine(member, _tidy(message.text))
        self._relay(line, self._chat_limits)

    def tell_lies(self, member: int, message: messages.TellLies) -> None:
        """The count is the server's own, so the table can believe it."""
        ended, own = self._table.round, {}
        if isinstance(ended, EndedRound) and ended.row.number == message.number:
            own = ended.last_views.get(member, {})
        if "lies" not in own:
            raise Refusal("no_such_round", "Too late: the table has moved on.")
        self._relay(outgoing.LiesTold(member, message.number, own["lies"]), self._reaction_limits)

    def _relay(self, message: outgoing.Spoken, limits: defaultdict[int, TokenBucket]) -> None:
        if not limits[message.member].take():
            raise Refusal("too_fast", "Slow down: one every %(seconds)s s.", seconds=SECONDS_EACH)
        self._table.relay(message)


def _limits(burst: int) -> defaultdict[int, TokenBucket]:
    return defaultdict(lambda: TokenBucket(burst, SECONDS_EACH))


def _tidy(typed: str) -> str:
    if text := names.tidy(typed, LONGEST, "text_too_long"):
        return text
    raise Refusal("text_missing", "Type something first.")
