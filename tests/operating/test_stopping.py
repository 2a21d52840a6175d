"""What a server leaves in its data folder."""

import shutil
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.operating.contents import rounds_in
from tests.support.players import Party
from tests.support.servers import Server


def rounds_in_the_one_file(server):
    return rounds_in(server.folder / shutil.copy(server.data / "mandli.sqlite3", server.folder))


@pytest.mark.parametrize(
    ("stop_signal", "automatic_backups"), [(signal.SIGINT, "7"), (signal.SIGTERM, "off")]
)
def test_a_clean_stop_leaves_one_whole_file(
    db, tmp_path, server_name, stop_signal, automatic_backups
):
    settings = {"MANDLI_RATE_LIMITS": "off", "MANDLI_BACKUPS": automatic_backups}
    server = Server(tmp_path, "--server", server_name, **settings)
    server.stop_signal = stop_signal
    with server, Party(server) as party:
        party.start().move()
        server.stop()
    assert [path.name for path in server.data.glob("mandli.sqlite3*")] == ["mandli.sqlite3"]
    assert rounds_in_the_one_file(server) == 1
    assert "Traceback" not in server.output


def test_the_file_is_whole_though_another_program_has_it_open(db, tmp_path):
    with Server(tmp_path) as server, Party(server) as party:
        party.start().move()
        with closing(sqlite3.connect(server.data / "mandli.sqlite3")) as other:
            other.execute("SELECT count(*) FROM rooms_room").fetchall()
            server.stop()
            assert rounds_in_the_one_file(server) == 1


def test_a_killed_servers_file_is_restored_with_the_log_beside_it(db, tmp_path):
    with Server(tmp_path, MANDLI_BACKUPS="off") as server, Party(server) as party:
        party.start().move()
        server.kill()
    before = {path: path.read_bytes() for path in server.data.glob("mandli.sqlite3*")}
    assert rounds_in_the_one_file(server) == 0
    (link := tmp_path / "link").symlink_to(server.data / "mandli.sqlite3")
    assert rounds_in(server.data / "mandli.sqlite3") == rounds_in(link) == 1
    assert {path: path.read_bytes() for path in before} == before
