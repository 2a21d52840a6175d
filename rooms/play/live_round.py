import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import SystemRandom
from typing import Any, Final, Self

import msgspec

from game.contract import LEAVE, STAND_IN, Deal, Json, Need, Night, Prompt, Step
from game.playthrough import Playthrough
from game.refusal import Refusal
from game.registry import GAMES
from rooms.models import Cause, Guess, Move, Pause, Round, Seat
from rooms.play import longer_clocks

IDLE_LAPS: Final = 2
LONGEST_WAIT: Final = timedelta(seconds=60)
WAITS_A_ROUND: Final = 2
"""For each player, so that nobody can hold a table for long."""

_chance: Final = SystemRandom()
_NOTES: Final[dict[str, Json]] = {
    Cause.CLOCK: {"timed_out": True},
    Cause.STAND_IN: {STAND_IN: True},
}


class Unplayable(Exception):
    """The rules cannot replay a stored round. Its cause may name cards, and is never logged."""

    def __init__(self, row: Round) -> None:
        super().__init__(f"Round {row.number} of room {row.room_id} cannot be replayed")
        self.row = row


@dataclass(frozen=True, slots=True)
class Draft:
    """A move that has been worked out, and has not happened until it is committed."""

    move: Move
    step: Step[Any]
    ends_round: bool


class LiveRound(Playthrough):
    """A round being played: the game after the committed moves, with its people and clocks.

    A clock starts at the date of the move that opened its prompt. A live table knows better, since
    it knows when it showed the move and when it was stalled, and so it sets the clocks itself.
    """

    def __init__(self, row: Round, seats: Sequence[Seat], moves: Iterable[Move] = ()) -> None:
        self.row = row
        self.members = [seat.member_id for seat in seats]
        self.bot_levels = {seat.position: seat.bot for seat in seats if seat.bot}
        memories = {seat.position: seat.memory for seat in seats}
        bots = frozenset(self.bot_levels)
        deal = Deal(
            seats=len(seats),
            deck=row.deck,
            opener=row.opener,
            options=row.options | {"voted": row.voted} if row.voted else row.options,
            memories=memories,
            bots=bots,
            rules_version=row.rules_version,
            evening=row.evening,
            night=msgspec.convert(row.night_so_far, Night) if row.night_so_far else None,
        )
        super().__init__(GAMES[row.game], deal)
        self.seq = 0
        self.clock_factors: Mapping[int, int] = {}
        """By seat, for those with a longer clock."""

        self._restarted_at: datetime | None = None
        self._asked_at: dict[tuple[str, float | None], datetime] = {}
        self._watching: dict[tuple[str, float | None], float] = {}
        self._time_outs: list[datetime] = []
        self._start_clocks(row.started_at)
        for move in moves:
            self.replay(move)

    def fork(self) -> Self:
        twin = super().fork()
        twin._time_outs = list(self._time_outs)
        return twin

    def seat_of(self, member: int | None) -> int | None:
        return self.members.index(member) if member in self.members else None

    @property
    def members_playing(self) -> list[int]:
        return [self.members[seat] for seat in self.game.playing(self.state)]

    def prompt_id(self, prompt: Prompt) -> str:
        return f"{self.row.number}.{prompt.key}"

    def after_asking(self, prompt: Prompt, seconds: float) -> datetime:
        # After a pause everyone gets a full clock.
        since = max(self._asked_at[prompt.key, prompt.seconds], self._running_since)
        return since + timedelta(seconds=seconds)

    def seconds_for(self, prompt: Prompt) -> float | None:
        seconds = prompt.seconds
        if self.clock_factors:
            own_factor = self.clock_factors.get(prompt.seat, 1)
            seconds = longer_clocks.seconds_for(prompt, own_factor, self._others_factor(prompt))
        return None if seconds is None else seconds + self.watching_seconds(prompt)

    def watching_seconds(self, prompt: Prompt) -> float:
        """What the prompt's clock has gained from showdowns, during which nobody can think."""
        return self._watching.get((prompt.key, prompt.seconds), 0)

    def held_back(self, prompt: Prompt) -> Mapping[str, float]:
        if not self.clock_factors:
            return prompt.held_back
        return longer_clocks.held_back(prompt, self._others_factor(prompt))

    def set_clock_factors(self, by_member: Mapping[int, int]) -> bool:
        """Take the room's longer clocks. True if that changed any at this table."""
        before = self.clock_factors
        self.clock_factors = {
            seat: by_member[each] for seat, each in enumerate(self.members) if each in by_member
        }
        return self.clock_factors != before

    @property
    def wait_ends_at(self) -> datetime | None:
        return self._running_since + LONGEST_WAIT if self.row.pause == Pause.WAIT else None

    def update_row(self, row: Round, now: datetime) -> bool:
        """Take a newer reading of the round's row. True if it paused or restarted the clocks."""
        changed = (row.pause, row.clocks_set_at) != (self.row.pause, self.row.clocks_set_at)
        changed |= bool(row.let_in != self.row.let_in)
        self.row = row
        if changed:
            self.restart_clocks(now)
        return changed

    def restart_clocks(self, now: datetime) -> None:
        self._redate(lambda _: now)
        self._time_outs = []

    def shift_clocks(self, by: timedelta) -> None:
        self._redate(lambda at: at + by)

    def cap_clocks(self, most_elapsed: timedelta, now: datetime) -> None:
        """Stored dates lie ahead, or too far back, if the system clock has been set since."""
        self._redate(lambda at: min(max(at, now - most_elapsed), now))

    def deadline(self, prompt: Prompt) -> datetime | None:
        if self.row.pause or (seconds := self.seconds_for(prompt)) is None:
            return None
        return self.after_asking(prompt, seconds)

    def next_due(self) -> tuple[datetime, Prompt] | None:
        timed = [(due, prompt) for prompt in self.prompts if (due := self.deadline(prompt))]
        return min(timed, key=lambda pair: pair[0], default=None)

    def goes_idle_with(self, draft: Draft) -> bool:
        """Whether this move completes two laps in which people did nothing but time out."""
        if not self._overslept(draft.move):
            return False
        in_a_row = 1 + sum(at > self._running_since for at in self._time_outs)
        people = set(self.game.playing(self.state)) - self.deal.bots
        return in_a_row >= IDLE_LAPS * len(people)

    def require_not_held(self) -> None:
        if self.row.pause == Pause.HOST:
            raise Refusal("paused", "The host has paused the round.")
        if self.row.pause in (Pause.WAIT, Pause.REQUEST):
            raise Refusal("paused", "The table is waiting for a player.")

    def called_by(self, draft: Draft) -> int | None:
        """The event that people could guess at, if this move calls it."""
        if not self.game.showdown_seconds(self.state, draft.step.events):
            return None
        return self.game.open_claim(self.state, self.events)

    def draft_guess(self, member: int, event: int, lie: bool) -> Guess:
        """Judged by what every watcher can see, so a refusal gives nothing away."""
        if event != self.game.open_claim(self.state, self.events):
            raise Refusal("guess_closed", "Too late: the table has moved on.")
        on_turn = [prompt.seat for prompt in self.prompts if prompt.need is Need.DUTY]
        if self.seat_of(member) in (self.events[event - 1]["seat"], *on_turn):
            raise Refusal("cannot_guess", "You cannot guess at your own play, or on your turn.")
        return Guess(round_id=self.row.pk, member_id=member, event=event, lie=lie)

    def draft_answer(self, member: int, prompt_id: str, answer: Json, now: datetime) -> Draft:
        seat = self.seat_of(member)
        # Someone who has sat down for the night may still be asked something.
        if (
            not any(each.seat == seat for each in self.prompts)
            and member not in self.members_playing
        ):
            raise Refusal("not_seated", "You are watching this round.")
        self.require_not_held()
        prompt = next((each for each in self.prompts if self.prompt_id(each) == prompt_id), None)
        is_own = prompt is not None and prompt.seat == seat
        # Whether another seat has a chance is a secret, so its prompt answers as if it were closed.
        if prompt is None or not (is_own or prompt.need is Need.DUTY):
            raise Refusal("stale_prompt", "Too late: the table has moved on.")
        if not is_own:
            raise Refusal("not_your_turn", "It is not your turn.")
        draft = self.draft(prompt, answer, Cause.PLAYER, now)
        wait = self.held_back(prompt).get(draft.move.action.get("action", ""))
        if wait and (early := (self.after_asking(prompt, wait) - now).total_seconds()) > 0:
            raise Refusal("too_soon", "Not yet: wait %(seconds)s s.", seconds=math.ceil(early))
        return draft

    def draft_time_out(self, prompt: Prompt, now: datetime) -> Draft:
        cause = Cause.CLOCK if prompt.need is Need.DUTY else Cause.LAPSE
        return self.draft(prompt, prompt.default, cause, now)

    def draft_leave(self, member: int, cause: Cause, now: datetime) -> Draft:
        return self._draft_action(self.members.index(member), LEAVE, cause, now)

    def draft(self, prompt: Prompt, answer: Json, cause: Cause, now: datetime) -> Draft:
        action = self.game.resolve(self.state, prompt, answer, _chance)
        if cause == Cause.STAND_IN:
            action = action | {STAND_IN: True}
        return self._draft_action(prompt.seat, action, cause, now)

    def replay(self, move: Move, now: datetime | None = None) -> None:
        with replaying(self.row):
            self.advance(move, self.game.apply(self.state, _seat(move), move.action), now)

    def advance(self, move: Move, step: Step[Any], now: datetime | None = None) -> None:
        """Take on a committed move. The clocks that it starts run from `now`, or from its date."""
        now = now or move.at
        self.seq = move.seq
        staged = self.game.showdown_seconds(self.state, step.events)
        self.take(_seat(move), move.action, step, _NOTES.get(move.cause))
        if self._overslept(move):
            self._time_outs.append(now)
        elif move.cause in (Cause.PLAYER, Cause.HOST):
            self._time_outs.clear()
        self._start_clocks(now)
        if staged or self._watching:
            gained = ((key, self._watching.get(key, 0) + staged) for key in self._asked_at)
            self._watching = {key: seconds for key, seconds in gained if seconds}

    @property
    def _running_since(self) -> datetime:
        return self._restarted_at or self.row.clocks_set_at

    def _others_factor(self, prompt: Prompt) -> int:
        """The slowest who might react to the last move. Who really has a chance is a secret."""
        mover = self.history[-1].seat if self.history else None
        others = set(self.game.playing(self.state)) - {prompt.seat, mover}
        return max((self.clock_factors.get(seat, 1) for seat in others), default=1)

    def _redate(self, new_date: Callable[[datetime], datetime]) -> None:
        self._restarted_at = new_date(self._running_since)
        self._asked_at = {key: new_date(at) for key, at in self._asked_at.items()}
        self._time_outs = [new_date(at) for at in self._time_outs]

    def _overslept(self, move: Move) -> bool:
        return move.cause == Cause.CLOCK and move.seat not in self.deal.bots

    def _draft_action(self, seat: int, action: Json, cause: Cause, now: datetime) -> Draft:
        step = self.game.apply(self.state, seat, action)
        move = Move(
            round_id=self.row.pk, seq=self.seq + 1, seat=seat, action=action, cause=cause, at=now
        )
        return Draft(move, step, ends_round=self.game.points(step.state) is not None)

    def _start_clocks(self, now: datetime) -> None:
        """Start the clock of each new prompt, and leave the running ones alone."""
        clocks = ((prompt.key, prompt.seconds) for prompt in self.prompts)
        self._asked_at = {key: self._asked_at.get(key, now) for key in clocks}


@contextmanager
def replaying(row: Round) -> Iterator[None]:
    """Around the rules' work on stored data, which can fail in any way. No queries go in here."""
    try:
        yield
    except Exception as failure:
        raise Unplayable(row) from failure


def _seat(move: Move) -> int:
    assert move.seat is not None, "only a closed round has a move without a seat"
    return move.seat
