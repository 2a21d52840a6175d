"""The disk that a round of each game takes, with its moves and every index."""

import argparse
import os
import tempfile
from collections import Counter
from contextlib import ExitStack
from random import Random

import django

from tests.support.servers import Postgres

ROUNDS = 200
MOST_KB = 25
SIZES = {
    "sqlite": "SELECT tbl_name, sum(pgsize) FROM dbstat JOIN sqlite_master USING (name) GROUP BY 1",
    "postgresql": "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables",
}


def sizes() -> Counter[str]:
    """Bytes by table, its indexes and the unused parts of its pages included."""
    from django.db import connection

    with connection.cursor() as cursor:
        cursor.execute(SIZES[connection.vendor])
        return Counter(dict(cursor.fetchall()))


def measure(game: str, rounds: int) -> float:
    from rooms import clock
    from rooms.models import Move
    from rooms.operating import simulation

    room = simulation.open_room(game)
    people = list(room.members.values_list("pk", flat=True))
    before = sizes()
    for number in range(rounds):
        live = simulation.deal(room, game, people, clock.now())
        simulation.play(live, Random(number))
    grown = sizes() - before
    moves = Move.objects.filter(round__room=room).count() / rounds
    parts = (f"{table} {size / rounds / 1000:.1f}" for table, size in grown.most_common(4))
    kb = grown.total() / rounds / 1000
    print(f"{game}: {kb:.1f} kB a round of {moves:.0f} moves ({', '.join(parts)})", flush=True)
    return kb


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        # Never the operator's own database.
        os.environ.update(
            MANDLI_DATA=folder,
            DATABASE_URL=stack.enter_context(Postgres()).url if options.postgres else "",
            REDIS_URL="",
            DJANGO_SETTINGS_MODULE="mandli_site.settings",
        )
        django.setup()
        from django.db import connection

        from game.registry import GAMES
        from rooms.operating.migrating import migrate

        migrate()
        mean = sum(measure(game, options.rounds) for game in GAMES) / len(GAMES)
        connection.close()
    verdict = "met" if mean < MOST_KB else "MISSED"
    print(f"over the games: {mean:.1f} kB a round, against {MOST_KB}: {verdict}")


if __name__ == "__main__":
    main()
