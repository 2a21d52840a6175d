from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import SystemRandom
from typing import Any, Final

from game.contract import LEAVE, Deal, Json, Prompt, Step
from game.refusal import Refusal
from game.registry import GAMES
from rooms.models import Cause, Move, Pause, Round

IDLE_LAPS: Final = 2

_chance: Final = SystemRandom()


@dataclass(frozen=True, slots=True)
class Draft:
    """A move that has been worked out, and has not happened until it is committed."""

    move: Move
    step: Step[Any]
    ends_round: bool


class LiveRound:
    """A round being played: the game's state after the committed moves, and its clocks."""

    def __init__(self, row: Round, members: Sequence[int], moves: Iterable[Move] = ()) -> None:
        self.row = row
        self.members = members
        self.game = GAMES[row.game]
        self.state = self.game.start(Deal(len(members), row.deck, row.opener, row.options))
        self.seq = 0
        self.events: list[Json] = []
        self.prompts: Sequence[Prompt] = ()
        self._asked_at: dict[tuple[str, float | None], datetime] = {}
        self._time_outs: list[datetime] = []
        self._ask(row.started_at)
        for move in moves:
            self.replay(move)

    def seat_of(self, member: int | None) -> int | None:
        return self.members.index(member) if member in self.members else None

    @property
    def members_playing(self) -> list[int]:
        return [self.members[seat] for seat in self.game.playing(self.state)]

    def prompt_id(self, prompt: Prompt) -> str:
        return f"{self.row.number}.{prompt.key}"

    def deadline(self, prompt: Prompt) -> datetime | None:
        if prompt.seconds is None or self.row.pause:
            return None
        # After a pause everyone gets a full clock.
        since = max(self._asked_at[prompt.key, prompt.seconds], self.row.clocks_set_at)
        return since + timedelta(seconds=prompt.seconds)

    def next_due(self) -> tuple[datetime, Prompt] | None:
        timed = [(due, prompt) for prompt in self.prompts if (due := self.deadline(prompt))]
        return min(timed, key=lambda pair: pair[0], default=None)

    def goes_idle_with(self, draft: Draft) -> bool:
        """Whether this move completes two laps of nothing but time-outs."""
        if draft.move.cause != Cause.CLOCK:
            return False
        in_a_row = 1 + sum(at > self.row.clocks_set_at for at in self._time_outs)
        return in_a_row >= IDLE_LAPS * len(self.members_playing)

    def draft_answer(self, member: int, prompt_id: str, answer: Json, now: datetime) -> Draft:
        if member not in self.members_playing:
            raise Refusal("not_seated", "You are watching this round.")
        if self.row.pause == Pause.HOST:
            raise Refusal("paused", "The host has paused the round.")
        prompt = next((each for each in self.prompts if self.prompt_id(each) == prompt_id), None)
        if prompt is None:
            raise Refusal("stale_prompt", "Too late: the table has moved on.")
        if prompt.seat != self.seat_of(member):
            raise Refusal("not_your_turn", "It is not your turn.")
        action = self.game.resolve(self.state, prompt, answer, _chance)
        return self._draft(prompt.seat, action, Cause.PLAYER, now)

    def draft_time_out(self, prompt: Prompt, now: datetime) -> Draft:
        action = self.game.resolve(self.state, prompt, prompt.default, _chance)
        return self._draft(
            prompt.seat, action, Cause.LAPSE if prompt.optional else Cause.CLOCK, now
        )

    def draft_leave(self, member: int, cause: Cause, now: datetime) -> Draft:
        return self._draft(self.members.index(member), LEAVE, cause, now)

    def replay(self, move: Move) -> None:
        assert move.seat is not None, "only a closed round has a move without a seat"
        self.advance(move, self.game.apply(self.state, move.seat, move.action))

    def advance(self, move: Move, step: Step[Any]) -> None:
        """Take on a committed move."""
        self.seq = move.seq
        self.state = step.state
        timed_out = {"timed_out": True} if move.cause == Cause.CLOCK else {}
        for event in step.events:
            self.events.append({"n": len(self.events) + 1, **event, **timed_out})
        if move.cause == Cause.CLOCK:
            self._time_outs.append(move.at)
        elif move.cause != Cause.LAPSE:
            self._time_outs.clear()
        self._ask(move.at)

    def _draft(self, seat: int, action: Json, cause: Cause, now: datetime) -> Draft:
        step = self.game.apply(self.state, seat, action)
        move = Move(
            round_id=self.row.pk, seq=self.seq + 1, seat=seat, action=action, cause=cause, at=now
        )
        return Draft(move, step, ends_round=self.game.points(step.state) is not None)

    def _ask(self, now: datetime) -> None:
        """Start the clock of each new prompt, and leave the running ones alone."""
        self.prompts = self.game.prompts(self.state)
        clocks = ((prompt.key, prompt.seconds) for prompt in self.prompts)
        self._asked_at = {key: self._asked_at.get(key, now) for key in clocks}
