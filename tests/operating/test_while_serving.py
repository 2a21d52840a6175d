"""The commands as an operator runs them, beside real servers."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from rooms.models import LedgerEntry, Seat, Status
from rooms.operating import backups
from tests.operating.commands import mandli
from tests.operating.contents import every_row
from tests.support.players import Party, points_of
from tests.support.servers import ROOT, Postgres, Server

FIXTURE = max((ROOT / "tests" / "fixtures").glob("*.sqlite3.gz"))


@pytest.fixture
def postgres():
    with Postgres(migrated=True) as running:
        yield {"DATABASE_URL": running.url}


def test_sqlite_moves_to_postgresql_row_for_row(db, tmp_path):
    with Postgres() as empty:
        mandli(tmp_path / "data", "restore", FIXTURE, DATABASE_URL=empty.url)
        mandli(tmp_path / "data", "backup", tmp_path / "copy", DATABASE_URL=empty.url)
    with backups.opened(FIXTURE) as before, backups.opened(tmp_path / "copy") as after:
        was, now = every_row(before), every_row(after)
    # A restore pauses the live round, as if its players had just left.
    for row in (*was["rooms_round"], *now["rooms_round"]):
        del row["pause"], row["clocks_set_at"]
    for row in (*was["rooms_member"], *now["rooms_member"]):
        del row["seen_at"]
    assert now == was


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_backup_and_restore_under_a_table_that_is_playing(db, request, tmp_path, kind):
    database = request.getfixturevalue(kind) if kind == "postgres" else {}
    backup = tmp_path / "backup"
    with Server(tmp_path, MANDLI_RATE_LIMITS="off", **database) as server, Party(server) as party:
        party.host.do("settings", turn_seconds=120)
        totals = [party.totals()]
        with ThreadPoolExecutor(1) as pool:
            party.start().finish()
            totals.append(party.totals())
            backing_up = pool.submit(mandli, server.data, "backup", backup, **database)
            while not wait([backing_up], timeout=0.2).done:
                party.start().finish()
                totals.append(party.totals())
        backing_up.result()
        with backups.opened(backup) as copy:
            scored = Seat.objects.using(copy.alias).filter(round__status=Status.FINISHED).count()
            assert LedgerEntry.objects.using(copy.alias).count() == scored
        party.start().move()

        mandli(server.data, "restore", backup, typed="yes\n", **database)
        for player in party.players:
            assert player.next("error")["code"] == "no_such_room"
            player.connect()
        party.sync()
        restored = party.totals()
        assert restored == totals[scored // len(party.players)]
        if party.host.round["over"]:
            party.start()
        earned = points_of(party.finish())
        assert party.totals() == {member: restored[member] + earned[member] for member in earned}
        assert party.join().member > max(earned)
    assert "Traceback" not in server.output
