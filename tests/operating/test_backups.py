import gzip
import sqlite3
from contextlib import closing
from datetime import time, timedelta
from pathlib import Path

import pytest
from django.contrib.admin.models import LogEntry
from django.core.management import CommandError, call_command
from django.db import connection

from rooms import clock
from rooms.evenings import plans
from rooms.models import Pause, Room, Round
from rooms.operating import backups, databases
from rooms.play import moves
from tests.operating.commands import run
from tests.operating.contents import every_row
from tests.rooms.making import Company


@pytest.fixture
def company(transactional_db):
    company = Company()
    company.play_round()
    return company


@pytest.fixture
def backup(company, tmp_path):
    run("backup", tmp_path)
    (path,) = tmp_path.iterdir()
    return path


def edited(packed, folder, *statements):
    path = folder / "edited"
    path.write_bytes(gzip.decompress(packed))
    with closing(sqlite3.connect(path)) as database, database:
        for statement in statements:
            database.execute(statement)
    return path.read_bytes()


def test_a_backup_is_private_and_holds_every_row_but_no_login(company, admin_client, tmp_path):
    assert "1 room, 3 members and 1 round" in run("backup", tmp_path / "copy")
    assert (tmp_path / "copy").stat().st_mode & 0o777 == 0o600
    session = admin_client.session.session_key.encode()
    assert session not in gzip.decompress((tmp_path / "copy").read_bytes())
    with backups.opened(tmp_path / "copy") as copy:
        assert every_row(copy) == every_row(connection)


def test_a_planned_evening_comes_back_from_a_backup(company, tmp_path):
    day = clock.now().date() + timedelta(days=2)
    plans.plan(company.room.pk, company.host.pk, f"{day}T20:30", "Asia/Kolkata", True)
    run("backup", tmp_path / "copy")
    run("restore", tmp_path / "copy", "--no-input")
    assert Room.objects.values_list("plan__day", "plan__time").get() == (day, time(20, 30))


def test_a_backup_replaces_no_file_unasked(backup, tmp_path):
    with pytest.raises(CommandError, match="--overwrite"):
        run("backup", backup)
    for path in (tmp_path / "missing" / "copy", f"{tmp_path}/missing/"):
        with pytest.raises(CommandError, match="no folder"):
            run("backup", path)
    run("backup", backup, "--overwrite")
    run("backup", tmp_path)
    assert len(list(tmp_path.iterdir())) == 2


def test_a_restore_can_be_undone_from_the_copy_that_it_keeps(company, backup):
    company.play_round()
    kept = Path(run("restore", backup, "--no-input").splitlines()[0].split(" as ")[1])
    assert Round.objects.count() == 1
    run("restore", kept, "--no-input")
    assert Round.objects.count() == 2
    assert "every total equals" in run("check_totals")


def test_a_restore_asks_first(company, backup, monkeypatch):
    company.play_round()
    monkeypatch.setattr("builtins.input", lambda question: "no")
    with pytest.raises(CommandError, match="Nothing was changed"):
        run("restore", backup)
    assert Round.objects.count() == 2


def test_a_table_from_before_a_restore_cannot_write_to_it(company, admin_client, tmp_path):
    ended = company.room.rounds.get()
    admin_client.post(f"/admin/rooms/round/{ended.pk}/audit/")
    live = company.start()
    run("backup", tmp_path / "copy")
    run("restore", tmp_path / "copy", "--no-input")
    with pytest.raises(moves.Overtaken):
        company.commit(company.next_draft(live), live)
    assert Room.objects.get().pk != company.room.pk
    assert Round.objects.get(number=2).pause == Pause.EMPTY
    assert LogEntry.objects.get().get_edited_object() == Round.objects.get(number=1)


def test_the_admin_logs_rightly_after_a_restore_from_another_database(
    backup, client, admin_user, django_user_model, tmp_path
):
    def audit():
        return client.post(f"/admin/rooms/round/{Round.objects.get().pk}/audit/")

    client.force_login(admin_user)
    audit()
    # Each database numbers its content types for itself.
    renumber = (
        "UPDATE django_content_type SET id = id + 1000000",
        "UPDATE auth_permission SET content_type_id = content_type_id + 1000000",
    )
    backup.write_bytes(edited(backup.read_bytes(), tmp_path, *renumber))
    run("restore", backup, "--no-input")
    client.force_login(django_user_model.objects.create_superuser("operator"))
    assert audit().status_code == 200
    assert LogEntry.objects.get().get_edited_object() == Round.objects.get()


def test_a_bad_file_is_refused_and_nothing_is_lost(backup, tmp_path):
    packed = backup.read_bytes()
    plain = gzip.decompress(packed)
    middle = len(packed) // 2
    newer = "INSERT INTO django_migrations VALUES (999, 'rooms', '9999_future', '2099-01-01')"
    files = [
        ("not a Mandli backup", b""),
        ("not a Mandli backup", b"name,points\nAsha,20\n"),
        ("not a Mandli backup", gzip.compress(b"{}")),
        ("not a Mandli backup", edited(packed, tmp_path, "DROP TABLE django_migrations")),
        ("damaged", packed[:middle]),
        ("damaged", packed[:-1]),
        ("damaged", packed[:middle] + bytes([packed[middle] ^ 1]) + packed[middle + 1 :]),
        ("damaged", plain[: len(plain) // 2]),
        ("damaged", plain[:-1]),
        ("damaged", edited(packed, tmp_path, "DELETE FROM rooms_member")),
        ("damaged", edited(packed, tmp_path, "DROP TABLE rooms_round")),
        ("newer Mandli", edited(packed, tmp_path, newer)),
        # Found only once the old rows are gone, so this one tests the rollback.
        ("Nothing was changed", edited(packed, tmp_path, "DROP TABLE rooms_call")),
    ]
    before = every_row(connection)
    for complaint, content in files:
        backup.write_bytes(content)
        with pytest.raises(CommandError, match=complaint):
            run("restore", backup, "--no-input")
        assert every_row(connection) == before
    with pytest.raises(CommandError, match="no file"):
        run("restore", tmp_path / "missing")


def test_a_backup_with_an_older_schema_is_migrated(company, backup, tmp_path):
    older = tmp_path / "older"
    older.write_bytes(gzip.decompress(backup.read_bytes()))
    with databases.scratch(older) as database:
        call_command("migrate", "sessions", "zero", database=database.alias, verbosity=0)
        call_command("migrate", "admin", "zero", database=database.alias, verbosity=0)
    run("restore", older, "--no-input")
    assert Room.objects.get().code == company.room.code
