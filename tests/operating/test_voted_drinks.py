"""The migration that moves the drinks of a vote from the players' memories to their room."""

import gzip

import pytest
from django.db.migrations.executor import MigrationExecutor

from game.game_of_bluffs.cards import SUITS
from game.game_of_bluffs.menu import SOFT
from rooms.operating import databases
from tests.support.servers import ROOT

GAME = "game-of-bluffs"
MIXED = ["juice", *SUITS[1:]]


@pytest.mark.parametrize(
    ("left_with", "chosen_since", "option", "voted"),
    [
        (SOFT, "classic", "alcohol_free", None),
        (MIXED, "classic", "classic", MIXED),
        (MIXED, "alcohol_free", "alcohol_free", None),
    ],
)
def test_the_next_deal_serves_what_it_would_have(
    db, tmp_path, left_with, chosen_since, option, voted
):
    path = tmp_path / "old"
    path.write_bytes(gzip.decompress((ROOT / "tests/fixtures/0.1.sqlite3.gz").read_bytes()))
    with databases.scratch(path) as database:
        apps = MigrationExecutor(database).migrate([("rooms", "0009_nights")]).apps
        room = apps.get_model("rooms", "Room").objects.using(database.alias).get()
        row = room.rounds.filter(game=GAME, record__isnull=False).latest("number")
        row.record["drinks"] = dict(zip(SUITS, left_with, strict=True))
        row.options["drinks"] = "classic"
        row.save()
        room.options[GAME] = {"drinks": chosen_since}
        room.save()

        MigrationExecutor(database).migrate([("rooms", "0010_voted_drinks")])
        room.refresh_from_db()
    assert (room.options[GAME]["drinks"], room.voted.get(GAME, {}).get("drinks")) == (option, voted)
