"""The space that rounds take, and that restoring needs."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from random import Random

import pytest
from django.core.management import CommandError, call_command

from rooms.models import Replay, Room, Round
from rooms.operating import databases, simulation, space
from tests.operating.commands import run
from tests.operating.contents import every_row
from tests.rooms.making import Company
from tests.support.servers import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "0.2.sqlite3.gz"


def test_a_round_takes_under_25_kb_over_both_games(db):
    room = simulation.open_room("Cousins")
    empty = space.size_of(databases.own())
    rounds = list(simulation.play_evenings(room, 1, 20, Random(0)))
    assert (space.size_of(databases.own()) - empty) / len(rounds) < 25_000


def test_stored_rounds_are_compressed_unchanged_and_the_file_shrinks(db, tmp_path, capsys):
    (path := tmp_path / "old").write_bytes(gzip.decompress(FIXTURE.read_bytes()))
    ending = {"cause": "cancelled", "member": 1}
    with closing(sqlite3.connect(path)) as old, old:
        old.execute(
            "UPDATE rooms_round SET record = json_set(record, '$.ending', json(?)) WHERE id = 1",
            [json.dumps(ending)],
        )
        records = dict(old.execute("SELECT id, record FROM rooms_round"))
        frames = dict(old.execute("SELECT round_id, frames FROM rooms_replay"))
    size = path.stat().st_size

    with databases.scratch(path) as database:
        call_command("migrate", database=database.alias, verbosity=0)
        rounds, replays = (each.objects.using(database.alias) for each in (Round, Replay))
        assert {row.pk: row.record for row in rounds} == {
            pk: text and json.loads(text) for pk, text in records.items()
        }
        assert {row.pk: row.frames for row in replays} == {
            pk: json.loads(text) for pk, text in frames.items()
        }
        assert rounds.get(ending__cause="cancelled").ending == ending
    assert size - path.stat().st_size > 0.7 * sum(map(len, frames.values()))
    assert f"rounds: {len(frames)} of {len(frames)}" in capsys.readouterr().err


def test_dumpdata_and_loaddata_carry_a_round(db, tmp_path):
    Company().play_round()
    before = Round.objects.get().record, Replay.objects.get().frames
    run("dumpdata", "rooms.round", "rooms.replay", "--output", tmp_path / "rounds.json")
    Round.objects.update(record=None)
    Replay.objects.all().delete()
    run("loaddata", tmp_path / "rounds.json")
    assert (Round.objects.get().record, Replay.objects.get().frames) == before


@pytest.mark.parametrize("spare", [0, 1.3], ids=["to unpack", "to replace"])
def test_a_restore_says_how_much_space_it_lacks_and_changes_nothing(
    transactional_db, monkeypatch, settings, tmp_path, spare
):
    settings.DATA_DIR = tmp_path
    Company().play_round()
    before = every_row(databases.own())
    disk = space.ROOM_FOR_PLAY + int(spare * len(gzip.decompress(FIXTURE.read_bytes())))

    def free():
        return disk - sum(path.stat().st_size for path in tmp_path.rglob("*"))

    monkeypatch.setattr(space, "free", free)
    with pytest.raises(CommandError, match="Nothing was changed") as refusal:
        run("restore", FIXTURE, "--no-input")
    assert (every_row(databases.own()), list(tmp_path.glob("backups/*"))) == (before, [])
    disk = int(re.search(r"needs up to (\d+) MB", str(refusal.value))[1]) * 10**6
    run("restore", FIXTURE, "--no-input")
    assert Room.objects.count() == 2
