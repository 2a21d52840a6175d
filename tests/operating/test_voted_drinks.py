"""The migration that moves the drinks of a vote from the players' memories to their room."""

from importlib import import_module
from random import Random
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from game.game_of_bluffs.cards import SUITS
from game.game_of_bluffs.menu import SOFT
from rooms.changes import settings
from rooms.operating import simulation
from rooms.options import Choices, game_options
from tests.rooms.making import Company

MIXED = ["juice", *SUITS[1:]]


@pytest.mark.parametrize(
    ("left_with", "chosen_since", "option", "voted"),
    [
        (SOFT, "classic", "alcohol_free", None),
        (MIXED, "classic", "classic", MIXED),
        (MIXED, "alcohol_free", "alcohol_free", None),
    ],
)
def test_the_next_deal_serves_what_it_would_have(db, left_with, chosen_since, option, voted):
    company = Company(4)
    room = company.room
    settings.change_settings(room.pk, room.host_id, Choices(game="game-of-bluffs"))
    row = simulation.play(company.start(), Random(0))
    row.record["drinks"] = dict(zip(SUITS, left_with, strict=True))
    row.save()
    settings.change_settings(room.pk, room.host_id, Choices(options={"drinks": chosen_since}))

    migration = import_module("rooms.migrations.0010_voted_drinks")
    migration.keep_voted_drinks(apps, SimpleNamespace(connection=connection))
    room.refresh_from_db()
    assert (game_options(room)["drinks"], room.voted[room.game].get("drinks")) == (option, voted)
