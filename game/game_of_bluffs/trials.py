"""What the arena measures in this game besides wins: how well a strategy accuses."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Final

from game.arena import Match
from game.contract import Bot, Json, Sight
from game.game_of_bluffs import bot, legal
from game.playthrough import Playthrough


def at_random(sight: Sight, rng: Random) -> Json | None:
    """Plays any card without looking at it, so it bluffs a great deal. It never accuses."""
    if sight.offer["kind"] == "snitch":
        return None
    if sight.offer["kind"] != "card":
        return bot.sensible(sight, rng)
    plays: list[Json] = [each for each in sight.offer["choices"] if each["action"] == "play"]
    return rng.choice(plays)


STRATEGIES: Final[dict[str, Bot]] = {"sensible": bot.sensible, "random": at_random}
HEADINGS: Final = ("accusations a round", "right", "right by chance")


@dataclass
class Accusing:
    accusations: int = 0
    right: int = 0
    accusable: int = 0
    bluffs: int = 0
    """Among the accusable cards. Accusing blindly would be right this often."""

    def watch(
        self, match: Match, played: Iterable[tuple[int, Playthrough]]
    ) -> Iterator[tuple[int, Playthrough]]:
        """Pass the rounds on, counting for every seat that plays the challenger's strategy."""
        for place, playthrough in played:
            self.add(
                playthrough, range(match.seats) if match.field is match.challenger else [place]
            )
            yield place, playthrough

    def cells(self, rounds: int) -> tuple[str, str, str]:
        """Under `HEADINGS`."""
        return (
            f"{self.accusations / rounds:.2f}",
            f"{self.right / self.accusations:.1%}" if self.accusations else "",
            f"{self.bluffs / self.accusable:.1%}" if self.accusable else "",
        )

    def add(self, playthrough: Playthrough, seats: Collection[int]) -> None:
        """Count these seats' accusations, and the cards that one of them could have accused."""
        for event in playthrough.events:
            if event["kind"] == "accusation" and event["seat"] in seats:
                self.accusations += 1
                self.right += event["bluff"]
        told = (event for event in playthrough.events if event["kind"] == "play")
        made = (move for move in playthrough.history if move.action["action"] == "play")
        for event, move in zip(told, made, strict=True):
            if event["accusable"] and set(seats) - {move.seat}:
                self.accusable += 1
                self.bluffs += bool(legal.following(move.state, move.seat))
