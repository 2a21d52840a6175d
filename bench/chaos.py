"""Play checked tables over two processes while servers, Redis and PostgreSQL fail at random."""

import argparse
import asyncio
import re
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import Final

from bench.faults.faults import faults
from bench.faults.players import TURN_SECONDS, Player
from bench.faults.witness import Witness
from tests.support.cluster import Cluster
from tests.support.players import Party

FAULT_SECONDS: Final = (0.5, 12)
CALM_SECONDS: Final = (3, 12)
RECOVERY_SECONDS: Final = 60


def seat_players(cluster: Cluster, witness: Witness, chance: Random) -> list[Player]:
    with Party(*cluster.servers, size=4) as party:
        party.host.do("settings", turn_seconds=TURN_SECONDS)
    ports = [server.port for server in cluster.servers]
    return [
        Player(witness, ports, party.code, each.member, each.token, Random(chance.random()))
        for each in party.players
    ]


async def play(
    cluster: Cluster, witness: Witness, players: list[Player], seconds: float, chance: Random
) -> Counter[str]:
    done: Counter[str] = Counter()
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(player.play()) for player in players]
        ends = time.monotonic() + seconds
        while time.monotonic() < ends:
            await asyncio.sleep(chance.uniform(*CALM_SECONDS))
            name, fault = chance.choice(faults(cluster))
            await asyncio.to_thread(fault, chance.uniform(*FAULT_SECONDS))
            done[name] += 1
            print(f"{witness.moves:>9,} moves, then: {name}", file=sys.stderr, flush=True)
        await every_player_goes_on(witness, players)
        for task in tasks:
            task.cancel()
    return done


async def every_player_goes_on(witness: Witness, players: list[Player]) -> None:
    before, stuck = witness.reached(), [(each.code, each.member) for each in players]
    for _ in range(RECOVERY_SECONDS):
        await asyncio.sleep(1)
        now = witness.reached()
        if not (stuck := [each for each in stuck if now.get(each) == before.get(each)]):
            return
    witness.violations += [f"{each}: saw no move after the last fault" for each in stuck]


def report(cluster: Cluster, witness: Witness, done: Counter[str]) -> list[str]:
    violations = list(witness.check(cluster.postgres.url))
    [(rounds,)] = cluster.query("SELECT count(*) FROM rooms_round WHERE status = 'finished'")
    causes = dict(cluster.query("SELECT cause, count(*) FROM rooms_move GROUP BY cause"))
    log = "".join(server.output for server in cluster.servers)
    logged = Counter(re.findall(r"^  \S+:\d+ in \S+\n(\w+)", log, re.MULTILINE))
    print(f"moves shown: {witness.moves:,}; stored: {sum(causes.values()):,}")
    print(f"time-outs: {causes.get('clock', 0):,}; rounds finished: {rounds:,}")
    for title, counts in (("faults", done), ("refusals", witness.refusals), ("logged", logged)):
        listed = ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))
        print(f"{title}: {counts.total():,} ({listed})")
    print(f"violations: {len(violations)}", *violations[:50], sep="\n  ")
    return violations


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=15, help="default: 15")
    parser.add_argument("--tables", type=int, default=20, help="default: 20")
    parser.add_argument("--seed", type=int, default=2026, help="of the faults; default: 2026")
    options = parser.parse_args()
    chance, witness = Random(options.seed), Witness()
    with (
        tempfile.TemporaryDirectory() as folder,
        Cluster(Path(folder), MANDLI_RATE_LIMITS="off") as cluster,
    ):
        players = [
            player
            for _ in range(options.tables)
            for player in seat_players(cluster, witness, chance)
        ]
        done = asyncio.run(play(cluster, witness, players, 60 * options.minutes, chance))
        violations = report(cluster, witness, done)
    sys.exit(bool(violations))


if __name__ == "__main__":
    main()
