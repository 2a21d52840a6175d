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
from typing import TYPE_CHECKING

import django

from game.registry import DEFAULT_GAME, GAMES

if TYPE_CHECKING:
    from rooms.models import Room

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

    from rooms import clock
    from rooms.operating import backups, simulation
    from rooms.operating.migrating import migrate
    from rooms.people import identity, membership
    from rooms.play import corrections
    from tests.operating.contents import arrangements_of, what_it_holds

    migrate()
    rng = Random(1)
    room = simulation.open_room("पुरानी मंडली", simulation.PEOPLE[:4], simulation.first_evening(1))
    assert room.host is not None
    for secret in (identity.new_secret(), identity.new_secret()):
        room.host.credentials.create(digest=identity.digest(secret))
    first, *_, last = simulation.play_evenings(room, 1, len(GAMES) + 1, rng)
    corrections.correct(first, room.host.pk, 3, "Dealt in a card short", "operator")
    corrections.void(first, "A misdeal", room.host)
    corrections.restore(first, "It was fair after all", room.host)
    corrections.void(last, "The wi-fi went down", "operator")
    people = list(room.members.values_list("pk", flat=True))
    membership.add_bot(room.pk, room.host.pk, None)
    for most_moves in (None, 6):
        live = simulation.deal(room, DEFAULT_GAME, people, clock.now())
        simulation.play(live, rng, most_moves)

    in_a_night, key = _room_in_a_night(rng)

    contents = backups.write(backup)
    backup.chmod(0o644)
    described = {"code": room.code, "secret": secret, "holds": what_it_holds(room)}
    described["night"] = {
        "code": in_a_night.code,
        "key": key,
        "holds": what_it_holds(in_a_night),
        "arrangements": arrangements_of(in_a_night),
    }
    note.write_text(json.dumps(described, indent=2, ensure_ascii=False) + "\n", "utf-8")
    connections.close_all()
    print(f"Wrote {contents} to {backup}, and {note.name}.")


def _room_in_a_night(rng: Random) -> tuple["Room", str]:
    """During the second deal, with one player sat down and one absent. Also the host's key."""
    from rooms import clock
    from rooms.evenings import plans, seating
    from rooms.operating import simulation
    from rooms.people import longer_clocks, membership, personal_keys
    from rooms.play import settings
    from rooms.play.options import Choices

    game = GAMES["game-of-bluffs"]
    room = simulation.open_room("A long night", simulation.PEOPLE[:5])
    host, *guests = people = list(room.members.values_list("pk", flat=True))
    options = dict(game.presets["traditional"])
    rules = Choices(game=game.slug, options=options, play_to_points=500, season_evenings=6)
    settings.change_settings(room.pk, host, rules)
    seating.arrange(room.pk, host, people[::-1])
    longer_clocks.set_factor(room.pk, host, guests[0], 2)
    next_week = f"{clock.now() + simulation.BETWEEN_EVENINGS:%Y-%m-%d}T20:00"
    plans.plan(room.pk, host, next_week, "Asia/Kolkata", weekly=True)
    simulation.play(simulation.deal(room, game.slug, people, clock.now()), rng)
    membership.leave(room.pk, guests[-1])
    simulation.play(simulation.deal(room, game.slug, people[:3], clock.now()), rng, 12)
    room.refresh_from_db()
    return room, personal_keys.make_key(room.pk, host)


if __name__ == "__main__":
    main()
