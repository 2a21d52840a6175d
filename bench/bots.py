"""How long a Bluff bot takes to decide, in ordinary rounds and deep into endless ones."""

import statistics
import time
from random import Random

from game.arena import play_round
from game.bluff import Bluff
from game.bluff.bots.hard import MEMORY
from game.contract import Bot, Json, Sight

DECISIONS = 2000
ALL_RULES = dict.fromkeys(Bluff.options, True)


def stalls(sight: Sight, rng: Random) -> Json | None:
    """Never plays a last card if it can help it, so that the log grows and grows."""
    actions, hand = sight.offer["actions"], sight.view["hand"]
    if "call" in actions and (len(hand) < 4 or "play" not in actions):
        return {"action": "call"} if len(hand) < 4 or "pass" in actions else None
    rank = next((each for each in sight.offer["ranks"] if each != hand[0][:-1]), None)
    return {"action": "play", "cards": hand[:1], "rank": rank or sight.offer["ranks"][0]}


def milliseconds(bot: Bot, seats: int, options: Json, *, late: bool) -> list[float]:
    times: list[float] = []

    def timed(sight: Sight, rng: Random) -> Json | None:
        if late and len(sight.events) < 2 * MEMORY:
            return stalls(sight, rng)
        started = time.perf_counter()
        answer = bot(sight, rng)
        times.append((time.perf_counter() - started) * 1000)
        return stalls(sight, rng) if late else answer

    rng = Random(1)
    while len(times) < DECISIONS:
        play_round(Bluff(), [timed] * seats, options, rng)
    return times


def main() -> None:
    for level, bot in Bluff.bots.items():
        for seats, options in ((4, {}), (8, {}), (8, ALL_RULES)):
            for late in (False, True):
                times = milliseconds(bot, seats, options, late=late)
                cuts = statistics.quantiles(times, n=100)
                print(
                    f"{level}, {seats} seats, {'all' if options else 'no'} house rules, "
                    f"{f'after {2 * MEMORY} events' if late else 'whole rounds'}: "
                    f"median {cuts[49]:.2f} ms, p99 {cuts[98]:.2f} ms of {len(times)}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
