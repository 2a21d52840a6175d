"""A database that cannot save is named at start-up, in /healthz and to whoever is refused."""

import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import psycopg
import pytest

from mandli_site.web import health
from rooms.operating import storage
from tests.operating import disks
from tests.operating.commands import mandli
from tests.support.players import Party, open_socket
from tests.support.servers import HTTP, ROOT, Redis, Server
from tests.support.waiting import PATIENCE, eventually


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    """A data folder from release 0.1, after `mandli migrate`."""
    folder = tmp_path_factory.mktemp("migrated")
    old = gzip.decompress((ROOT / "tests/fixtures/0.1.sqlite3.gz").read_bytes())
    (folder / "mandli.sqlite3").write_bytes(old)
    mandli(folder, "migrate")
    return folder


@pytest.fixture
def data(migrated, tmp_path):
    return shutil.copytree(migrated, tmp_path / "data")


@pytest.fixture(scope="module")
def postgres():
    with disks.SmallPostgres(migrated=True) as running:
        yield running


def refusal_to_start(data, words=(), **environment):
    inherited = {name: value for name, value in os.environ.items() if "DJANGO" not in name}
    serve = ["manage.py", "serve", "--host", "127.0.0.1", "--port", "0", "--data", data]
    run = subprocess.run(
        [*words, sys.executable, *serve],
        cwd=ROOT,
        env=inherited | environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    (line,) = run.stderr.splitlines()
    assert (run.returncode, run.stdout, line[:8]) == (1, "", "mandli: ")
    return line


@pytest.mark.parametrize(("name", "mode"), [("mandli.sqlite3", 0o400), (".", 0o500)])
def test_a_file_or_folder_that_may_not_be_written_stops_start_up(data, name, mode):
    (data / name).chmod(mode)
    line = refusal_to_start(data, disks.without_privileges())
    assert "read-only" in line
    assert str(data) in line


def test_a_new_folder_on_a_read_only_disk_stops_start_up(tmp_path):
    line = refusal_to_start(tmp_path, disks.on_a_read_only_disk(tmp_path))
    assert "MANDLI_DATA" in line
    assert "Read-only file system" in line


def test_a_redis_that_wants_another_password_stops_start_up(data, tmp_path):
    with Redis(tmp_path / "redis") as redis:
        line = refusal_to_start(data, REDIS_URL=redis.url.replace("//", "//me:hush@"))
    assert "REDIS_URL" in line
    assert "hush" not in line


def health_of(server):
    answer = HTTP.get(f"{server.url}/healthz")
    return answer.status_code, answer.json()["status"]


def first_refusal(make_a_room):
    """A few may still fit in space that the database already has."""
    answers = (make_a_room() for _ in range(500))
    return next(answer for answer in answers if answer.status_code >= 400)


def fill_and_empty(server, full_disk):
    def by_api():
        return HTTP.post(f"{server.url}/api/rooms", json={"name": "Asha"})

    with Party(server) as party, httpx.Client(trust_env=False) as browser:
        party.start().move()
        browser.get(server.url)
        form = {"name": "Asha", "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        with full_disk:
            eventually(lambda: health_of(server) == (503, "disk full"))
            answer = first_refusal(by_api)
            assert (answer.status_code, answer.json()["code"]) == (503, "not_saved")
            page = first_refusal(lambda: browser.post(server.url, data=form))
            assert page.status_code == 503
            assert "disk is full" in page.text
            # It may still fit, but must not be taken for a wrong credential.
            path = f"/ws/rooms/{party.code}/"
            with open_socket(server, path, party.host.headers) as socket:
                greeting = json.loads(socket.recv(PATIENCE))
            assert greeting["type"] != "error" or greeting["code"] == "not_saved"
        eventually(lambda: health_of(server) == (200, "ok"))
        assert by_api().status_code == 201
        assert party.finish()["over"]
    assert "The database cannot save: disk full" in server.output
    assert "Traceback" not in server.output


def test_a_full_disk_under_sqlite_is_told_and_recovered_from(tmp_path):
    server = Server(tmp_path, MANDLI_RATE_LIMITS="off", MANDLI_BACKUPS="off")
    server.data.mkdir()
    server.command = (*disks.on_a_small_disk(server.data), *server.command)
    with server:
        fill_and_empty(server, disks.filled(server, server.data))


def test_postgresql_that_is_full_or_read_only_is_told_and_recovered_from(postgres, tmp_path):
    with Server(tmp_path, MANDLI_RATE_LIMITS="off", DATABASE_URL=postgres.url) as server:
        fill_and_empty(server, disks.filled(postgres, postgres.tables))
    with psycopg.connect(postgres.url) as another_writer:
        another_writer.execute("LOCK TABLE rooms_process IN EXCLUSIVE MODE")
        assert try_saving(server.data, DATABASE_URL=postgres.url) == "None"
    read_only = f"{postgres.url}?options=-c%20default_transaction_read_only%3Don"
    line = refusal_to_start(server.data, DATABASE_URL=read_only)
    assert "read-only" in line
    assert "DATABASE_URL" in line


def try_saving(data, **environment):
    script = "from rooms.operating import storage; print(storage.try_saving())"
    return mandli(data, "shell", "--no-imports", "-c", script, **environment).strip()


def test_postgresql_says_why_it_refuses_a_connection(postgres, tmp_path):
    line = refusal_to_start(tmp_path, DATABASE_URL=f"{postgres.url}x")
    assert 'database "postgresx" does not exist' in line


def test_another_writer_does_not_make_sqlite_unhealthy(data):
    with closing(sqlite3.connect(data / "mandli.sqlite3")) as another_writer:
        another_writer.execute("BEGIN IMMEDIATE")
        assert try_saving(data) == "None"


def test_many_health_checks_share_one_write(db, client, monkeypatch):
    tries, try_saving = [], storage.try_saving
    monkeypatch.setattr(storage, "try_saving", lambda: tries.append(try_saving()))
    monkeypatch.setattr(health, "saving", health.SavingCheck())
    monkeypatch.setattr(health, "TRY_SAVING_SECONDS", 3600)
    assert {client.get("/healthz").status_code for _ in range(20)} == {200}
    assert tries == [None]


def test_migrating_backs_up_the_old_schema_or_does_not_begin(data):
    def migrations(database):
        with closing(sqlite3.connect(database)) as opened:
            return opened.execute("SELECT count(*) FROM django_migrations").fetchone()[0]

    before = migrations(data / "mandli.sqlite3")
    with closing(sqlite3.connect(data / "mandli.sqlite3")) as older:
        older.executescript(
            "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'"
        )
    shutil.rmtree(data / "backups", ignore_errors=True)

    (data / "backups").touch()
    assert "could not be backed up first" in refusal_to_start(data)
    assert migrations(data / "mandli.sqlite3") == before - 1

    (data / "backups").unlink()
    mandli(data, "migrate")
    (backup,) = (data / "backups").iterdir()
    (data / "unpacked").write_bytes(gzip.decompress(backup.read_bytes()))
    assert backup.name.startswith("before-migration-")
    assert (migrations(data / "unpacked"), migrations(data / "mandli.sqlite3")) == (
        before - 1,
        before,
    )
