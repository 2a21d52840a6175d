"""When the room's bots move, and what they do."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random
from typing import Final

from django.conf import settings

from game.contract import Bot, Json, Need, Prompt
from game.lesson import LESSON
from rooms.models import Cause
from rooms.play.live_round import Draft, LiveRound

logger = logging.getLogger(__name__)

STAND_IN_AFTER: Final = timedelta(seconds=8)
"""Long enough that reloading a page does not hand the seat to a bot."""

_BEFORE_THE_BELL: Final = 0.5


@dataclass(frozen=True, slots=True)
class BotPolicy:
    thinking_seconds: float = 0
    minded_since: Mapping[int, datetime] | None = None
    """When each absent member left, if the host wants their seats minded."""


class Bots:
    """Chance is seeded by the prompt, so every process makes the same choice at the same time."""

    def __init__(self) -> None:
        self._let_go: dict[str, Json] = {}

    def next_due(self, live: LiveRound, policy: BotPolicy) -> tuple[datetime, Prompt] | None:
        if live.row.pause or not (live.bot_levels or policy.minded_since):
            return None
        due = [(at, each) for each in live.prompts if (at := self._due(live, each, policy))]
        return min(due, key=lambda pair: pair[0], default=None)

    def draft(self, live: LiveRound, prompt: Prompt, now: datetime) -> Draft | None:
        level = live.bot_levels.get(prompt.seat)
        cause = Cause.BOT if level else Cause.STAND_IN
        try:
            bot = _bot_for(live, level)
            answer = bot(live.sight(prompt), _chance(live, prompt, f"choice {live.seq}"))
            if answer is not None:
                return live.draft(prompt, answer, cause, now)
        except Exception as failure:
            # Only the kind of failure: its details could name cards.
            logger.error("A bot failed with %s", type(failure).__name__)
        if prompt.need is Need.DUTY:
            return live.draft(prompt, prompt.default, cause, now)
        open_ids = {live.prompt_id(each) for each in live.prompts}
        self._let_go = {key: offer for key, offer in self._let_go.items() if key in open_ids}
        self._let_go[live.prompt_id(prompt)] = prompt.offer
        return None

    def _due(self, live: LiveRound, prompt: Prompt, policy: BotPolicy) -> datetime | None:
        if prompt.need is Need.OPTIONAL or self._let_go.get(live.prompt_id(prompt)) == prompt.offer:
            return None
        if prompt.seat in live.bot_levels:
            return live.after_asking(prompt, _thinking(live, prompt, policy))
        if left_at := (policy.minded_since or {}).get(live.members[prompt.seat]):
            ready = live.after_asking(prompt, _thinking(live, prompt, policy))
            return max(ready, left_at + STAND_IN_AFTER * live.clock_factors.get(prompt.seat, 1))
        return None


def _bot_for(live: LiveRound, level: str | None) -> Bot:
    game = live.game
    if level and game.lesson and live.row.options.get(LESSON):
        return game.lesson.bot
    # A bot added for one game plays another at that game's default level.
    return game.bots.get(level or "") or next(iter(game.bots.values()))


def _thinking(live: LiveRound, prompt: Prompt, policy: BotPolicy) -> float:
    """Drawn before the bot has looked at its cards, so that it gives nothing away."""
    seconds = 0.0
    if policy.thinking_seconds:
        spread = _chance(live, prompt, "pace").triangular(0.5, 1.7, 0.8)
        seconds = prompt.lead_in + live.watching_seconds(prompt) + policy.thinking_seconds * spread
    if prompt.seconds is not None:
        seconds = min(seconds, prompt.seconds + live.watching_seconds(prompt) - _BEFORE_THE_BELL)
    return max([seconds, *live.held_back(prompt).values()])


def _chance(live: LiveRound, prompt: Prompt, purpose: str) -> Random:
    return Random(f"{settings.SECRET_KEY} {live.row.pk} {prompt.key} {purpose}")
