"""How long a Bluff bot takes to decide, in ordinary rounds and deep into endless ones."""

import statistics
import time
from random import Random

from game.arena import play_round
from game.bluff import Bluff
from game.bluff.bots.hard import MEMORY
from game.bluff.bots.situation import CALL, play
from game.bluff.cards import rank_of
from game.contract import Bot, Json, Sight

DECISIONS = 2000
ALL_RULES = dict.fromkeys(Bluff.options, True)


def stalls(sight: Sight, rng: Random) -> Json | None:
    """Lies and calls every time, so that no hand shrinks and the log grows and grows."""
    if "call" in sight.offer["actions"]:
        return CALL
    rank = rng.choice(sight.offer["ranks"])
    return play([max(sight.view["hand"], key=lambda card: rank_of(card) != rank)], rank)


def milliseconds(bot: Bot, seats: int, options: Json, *, late: bool) -> list[tuple[float, float]]:
    """Each decision's processor time, and its time by the clock, which a busy machine stretches."""
    times: list[tuple[float, float]] = []

    def timed(sight: Sight, rng: Random) -> Json | None:
        if late and len(sight.events) < 2 * MEMORY:
            return stalls(sight, rng)
        cpu, wall = time.thread_time(), time.perf_counter()
        answer = bot(sight, rng)
        times.append(((time.thread_time() - cpu) * 1000, (time.perf_counter() - wall) * 1000))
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
                cpu, wall = (statistics.quantiles(each, n=100) for each in zip(*times, strict=True))
                print(
                    f"{level}, {seats} seats, {'all' if options else 'no'} house rules, "
                    f"{f'after {2 * MEMORY} events' if late else 'whole rounds'}: "
                    f"processor median {cpu[49]:.2f} ms, p99 {cpu[98]:.2f} ms; "
                    f"clock p99 {wall[98]:.2f} ms; {len(times)} decisions",
                    flush=True,
                )


if __name__ == "__main__":
    main()
