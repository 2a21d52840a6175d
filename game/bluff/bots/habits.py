"""A player with rules of thumb and no memory: the easy and medium bots, and most baselines."""

from dataclasses import dataclass
from random import Random
from typing import Final

from game.bluff.bots.situation import CALL, PASS, Situation, play
from game.contract import Json, Sight

SMALL_PILE: Final = 6


@dataclass(frozen=True, slots=True)
class Habits:
    """Each fraction is how often it does the thing. It always calls last cards."""

    bluffs: float = 0
    """Lie, rather than pass, when it has none of the rank."""

    pads: float = 0
    """Slip false cards in with true ones."""

    lie_size: int = 1
    """False cards in a lie, as far as there is room."""

    hunch: float = 0
    """Call for no reason."""

    doubt: float = 0
    """Call, for each card that was claimed beyond the first."""

    stuck: float = 0
    """Call because it cannot follow."""

    fumbles: float = 0
    """Play one true card when it has more."""

    counts: bool = False
    """Call a claim that its own hand disproves."""

    careful: bool = False
    """Take fewer chances on a big pile, and never lie with its last cards."""

    hoards: bool = False
    """Lie for as long as it can, keeping its true cards for the end."""

    def __call__(self, sight: Sight, rng: Random) -> Json | None:
        now = Situation(sight)
        nerve = SMALL_PILE / max(now.pile, SMALL_PILE) if self.careful else 1
        if "call" in now.actions and self._calls(now, nerve, rng):
            return CALL
        if now.out_of_turn:
            return None
        rank = now.due or max(now.by_rank, key=lambda each: len(now.by_rank[each]))
        cards = self._cards(now, rank, nerve, rng)
        if cards or "pass" not in now.actions:
            return play(cards or now.junk(rank)[:1], rank)
        return PASS

    def _calls(self, now: Situation, nerve: float, rng: Random) -> bool:
        count: int = now.claim["count"]
        if now.facing_last_cards:
            return True
        if self.counts and count + len(now.holding(now.claimed_rank)) > now.copies:
            return True
        urge = self.hunch + self.doubt * (count - 1) * 4 / now.copies
        if now.out_of_turn:
            return rng.random() < urge * nerve / len(now.rivals)
        if now.holding(now.due or ""):
            return not self.careful and rng.random() < urge
        return rng.random() < (urge + self.stuck) * nerve

    def _cards(self, now: Situation, rank: str, nerve: float, rng: Random) -> list[str]:
        true, junk = now.holding(rank)[: now.most], now.junk(rank)
        if true and junk and self.hoards:
            return junk[: min(self.lie_size, now.most)]
        if rng.random() < self.fumbles:
            true = true[:1]
        if rng.random() >= (self.pads if true else self.bluffs) * nerve:
            return true
        false = min(self.lie_size, now.most - len(true))
        if self.careful:
            false = min(rng.randint(1, self.lie_size), false, max(len(junk) - 1, 0))
        return true + junk[:false]
