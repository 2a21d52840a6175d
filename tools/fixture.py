"""Make the database fixture: a backup as this version writes it, and a note of what it holds.

Once a version is released, leave its fixture alone and give the next one a new name. Old fixtures
are what prove that old databases still migrate.
"""

import argparse
import json
import os
import tempfile
from pathlib import Path
from random import Random

import django

FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "fixtures"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the version, such as 0.1")
    name = parser.parse_args().name
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ |= {"MANDLI_DATA": folder, "DJANGO_SETTINGS_MODULE": "mandli_site.settings"}
        django.setup()
        _make(FIXTURES / f"{name}.sqlite3.gz", FIXTURES / f"{name}.json")


def _make(backup: Path, note: Path) -> None:
    # Models can be imported only once Django is set up.
    from django.db import connections

    from game.registry import DEFAULT_GAME, GAMES
    from rooms import clock, identity
    from rooms.changes import corrections, membership
    from rooms.operating import backups, simulation
    from rooms.operating.migrating import migrate
    from tests.operating.contents import what_it_holds

    migrate()
    rng = Random(1)
    room = simulation.open_room("पुरानी मंडली", simulation.PEOPLE[:4], simulation.first_evening(1))
    assert room.host is not None
    secret = identity.new_secret()
    room.host.credentials.create(digest=identity.digest(secret))
    first, *_, last = simulation.play_evenings(room, 1, len(GAMES) + 1, rng)
    corrections.correct(first, room.host.pk, 3, "Dealt in a card short", "operator")
    corrections.void(last, "The wi-fi went down", "operator")
    people = list(room.members.values_list("pk", flat=True))
    membership.add_bot(room.pk, room.host.pk, None)
    for most_moves in (None, 6):
        live = simulation.deal(room, DEFAULT_GAME, people, clock.now(), evening=2)
        simulation.play(live, rng, most_moves)

    contents = backups.write(backup)
    backup.chmod(0o644)
    described = {"code": room.code, "secret": secret, "holds": what_it_holds(room)}
    note.write_text(json.dumps(described, indent=2, ensure_ascii=False) + "\n", "utf-8")
    connections.close_all()
    print(f"Wrote {contents} to {backup}, and {note.name}.")


if __name__ == "__main__":
    main()
