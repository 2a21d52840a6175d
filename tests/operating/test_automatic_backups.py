import shutil
from datetime import UTC, datetime

import pytest

from rooms import clock
from rooms.models import Room
from rooms.operating import automatic_backups, space
from rooms.operating.backup_schedule import Schedule
from rooms.templatetags import operator_notices
from tests.operating.contents import rounds_in
from tests.rooms.making import Company
from tests.support.players import Party
from tests.support.servers import Server
from tests.support.waiting import eventually


@pytest.fixture
def folder(transactional_db, settings, tmp_path):
    settings.DATA_DIR, settings.MANDLI_BACKUP_FOLDER = tmp_path, tmp_path / "backups"
    return settings.MANDLI_BACKUP_FOLDER


@pytest.fixture
def schedule(folder, time_passes, monkeypatch):
    """With the clock at seven in the evening."""
    time_passes(seconds=(datetime(2030, 1, 5, 19, tzinfo=UTC) - clock.now()).total_seconds())
    monkeypatch.setattr(operator_notices, "schedule", fresh := Schedule())
    return fresh


def names(folder):
    return sorted(path.name.removesuffix(".sqlite3.gz") for path in folder.iterdir())


def test_an_evening_is_saved_as_it_is_played(schedule, folder, time_passes):
    schedule.back_up_if_due()
    assert not folder.exists()
    company = Company()
    schedule.back_up_if_due()
    company.play_round()
    time_passes(minutes=1)
    schedule.back_up_if_due()
    assert names(folder) == ["daily-2030-01-05-190000"]
    for _ in ("something has happened", "nothing has"):
        time_passes(minutes=30)
        schedule.back_up_if_due()
        assert names(folder) == ["daily-2030-01-05-193100"]
    assert rounds_in(automatic_backups.latest().path) == 1


def test_rotation_counts_evenings_and_spares_other_files(schedule, folder, settings, time_passes):
    settings.MANDLI_BACKUPS = 2
    Company()
    schedule.back_up_if_due()
    shutil.copy(automatic_backups.latest().path, folder / "daily-2020-01-01-000000.sqlite3.gz")
    (folder / ".mandli-automatic-crashed").mkdir()
    for _ in range(3):
        time_passes(weeks=1)
        schedule.back_up_if_due()
    theirs = "daily-2020-01-01-000000"
    assert names(folder) == [theirs, "daily-2030-01-19-190000", "daily-2030-01-26-190000"]

    time_passes(weeks=-52)
    schedule.back_up_if_due()
    assert names(folder) == [theirs, "daily-2029-01-27-190000", "daily-2030-01-26-190000"]

    Room.objects.all().delete()
    time_passes(days=1)
    schedule.back_up_if_due()
    assert names(folder) == [theirs, "daily-2029-01-27-190000", "daily-2030-01-26-190000"]


def test_the_operator_sees_a_failure_and_then_the_backup(
    schedule, folder, admin_client, time_passes, caplog
):
    assert "no backup yet" in admin_client.get("/admin/").text
    Company()
    folder.touch()
    for _ in range(2):
        schedule.back_up_if_due()
        time_passes(minutes=3)
    (logged,) = caplog.messages
    assert f"{folder}: File exists" in logged
    assert f"{folder}: File exists" in admin_client.get("/admin/").text

    folder.unlink()
    schedule.back_up_if_due()
    page = admin_client.get("/admin/").text
    assert str(folder / "daily-2030-01-05-190600.sqlite3.gz") in page
    assert "failed" not in page


def test_a_backup_leaves_room_for_play(schedule, folder, monkeypatch):
    Company()
    monkeypatch.setattr(space, "ROOM_FOR_PLAY", shutil.disk_usage(folder.parent).total)
    schedule.back_up_if_due()
    assert "MB free" in schedule.failure.cause
    assert names(folder) == []


def test_a_server_backs_up_as_it_stops_and_starts(db, tmp_path):
    # uvicorn, because it is the one that would end without running exit handlers.
    server = Server(tmp_path, "--server", "uvicorn", MANDLI_RATE_LIMITS="off")
    with server, Party(server) as party:
        party.start().finish()
    (backup,) = (server.data / "backups").iterdir()
    assert rounds_in(backup) == 1
    backup.unlink()
    with server:
        eventually(lambda: list((server.data / "backups").glob("daily-*")))
    assert "Traceback" not in server.output
