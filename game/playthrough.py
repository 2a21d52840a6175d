import copy
from collections.abc import Sequence
from typing import Any, Self

from game.base import BaseGame
from game.contract import Deal, Json, Moment, OwnMove, Prompt, Sight, Step


class Playthrough:
    """One round of any game as it goes along: its state, public log and open prompts."""

    def __init__(self, game: BaseGame[Any], deal: Deal) -> None:
        self.game = game
        self.deal = deal
        self.state = game.start(deal)
        self.prompts: Sequence[Prompt] = game.prompts(self.state)
        self.events: list[Json] = []
        self.history: list[Moment] = []
        self._recalled: dict[int, tuple[int, list[OwnMove]]] = {}

    def fork(self) -> Self:
        """A copy that can move on while this one stays. States are frozen, so they are shared."""
        twin = copy.copy(self)
        twin.events, twin.history, twin._recalled = list(self.events), list(self.history), {}
        return twin

    def take(self, seat: int, action: Json, step: Step[Any], note: Json | None = None) -> None:
        """Move on by a step that `apply` gave. `note` is added to each of its events."""
        self.history.append(Moment(seat, action, self.state, len(self.events)))
        self.state = step.state
        self.prompts = self.game.prompts(step.state)
        for event in step.events:
            self.events.append({"n": len(self.events) + 1, **event, **(note or {})})

    def sight(self, prompt: Prompt) -> Sight:
        seat = prompt.seat
        # Earlier views are built only for seats that a bot comes to play, and only once.
        read, own_moves = self._recalled.get(seat, (0, []))
        own_moves += (
            OwnMove(each.events_before, self.game.view(each.state, seat), each.action)
            for each in self.history[read:]
            if each.seat == seat
        )
        self._recalled[seat] = (len(self.history), own_moves)
        view = self.game.view(self.state, seat)
        return Sight(
            seat, self.deal.options, view, prompt.offer, prompt.need, self.events, own_moves
        )
