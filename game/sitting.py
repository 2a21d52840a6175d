from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from game.contract import Deal, Game, Json, OwnMove, Prompt, Sight, Step


class Sitting:
    """One round of any game as it goes along: its state, public log and open prompts."""

    def __init__(self, game: Game[Any], deal: Deal) -> None:
        self.game = game
        self.deal = deal
        self.state = game.start(deal)
        self.prompts: Sequence[Prompt] = game.prompts(self.state)
        self.events: list[Json] = []
        self._moves: defaultdict[int, list[tuple[int, Any, Json]]] = defaultdict(list)
        self._recalled: defaultdict[int, list[OwnMove]] = defaultdict(list)

    def take(self, seat: int, action: Json, step: Step[Any], note: Json | None = None) -> None:
        """Move on by a step that `apply` gave. `note` is added to each of its events."""
        self._moves[seat].append((len(self.events), self.state, action))
        self.state = step.state
        self.prompts = self.game.prompts(step.state)
        for event in step.events:
            self.events.append({"n": len(self.events) + 1, **event, **(note or {})})

    def sight(self, prompt: Prompt) -> Sight:
        seat = prompt.seat
        # Earlier views are built only for seats that a bot comes to play.
        self._recalled[seat] += (
            OwnMove(events_before, self.game.view(state, seat), action)
            for events_before, state, action in self._moves.pop(seat, [])
        )
        view = self.game.view(self.state, seat)
        return Sight(
            seat,
            self.deal.options,
            view,
            prompt.offer,
            prompt.need,
            self.events,
            self._recalled[seat],
        )
