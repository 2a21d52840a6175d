import gc
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import settings

from mandli_site.server.collector import YOUNG_THRESHOLD
from rooms import clock
from tests.support.servers import MIGRATED, ROOT, Postgres, Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

WEBRTC = "tests/voice/webrtc"
# Full tables of talkers need most of two cores, so they run beside tests that mostly wait.
LONGEST_FIRST = (
    f"{WEBRTC}/test_talking",
    WEBRTC,
    "tests/sharing",
    "tests/cluster/test_lost_time",
    "tests/sockets/test_abuse",
    "tests/cluster",
    "tests/browser",
)


def pytest_configure(config):
    gc.set_threshold(YOUNG_THRESHOLD)
    config.addinivalue_line("markers", "servers(*names): the servers to run on, if not both")


def pytest_sessionstart(session):
    """Once for a parallel run. The workers and their namespaces inherit the variable."""
    if session.config.getoption("numprocesses") and MIGRATED not in os.environ:
        folder = Path(os.environ["MANDLI_DATA"], "migrated")
        with ThreadPoolExecutor() as beside:
            sqlite = beside.submit(_migrate, folder)
            with suppress(pytest.skip.Exception), Postgres() as postgres:
                _migrate(folder.with_name("unused"), postgres.url)
                sqlite.result()
                postgres.save_as(folder / "postgres")
        sqlite.result()
        os.environ[MIGRATED] = str(folder)


def _migrate(folder, database_url=""):
    migrate = [sys.executable, ROOT / "manage.py", "migrate", "--verbosity", "0"]
    own = {"MANDLI_DATA": str(folder), "DJANGO_SETTINGS_MODULE": "mandli_site.settings"}
    subprocess.run(migrate, env=os.environ | own | {"DATABASE_URL": database_url}, check=True)


def pytest_collection_finish():
    """All that has been imported stays, so the collector need not look at it again."""
    gc.freeze()


def pytest_generate_tests(metafunc):
    if "server_name" in metafunc.fixturenames:
        chosen = metafunc.definition.get_closest_marker("servers")
        metafunc.parametrize("server_name", chosen.args if chosen else ("daphne", "uvicorn"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays on one worker. So does all of WebRTC, which two at once would starve."""

    def place(item):
        starts = (item.nodeid.startswith(folder) for folder in LONGEST_FIRST)
        return [*starts, True].index(True)

    items.sort(key=place)
    for item in items:
        file = f"{item.path.parent.name}.{item.path.stem}"
        talks = item.nodeid.startswith((WEBRTC, "tests/sharing/test_two_evenings"))
        group = "webrtc" if talks else file
        item.add_marker(pytest.mark.xdist_group(group))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure. {report.longrepr[-1]}"
    return report


@pytest.fixture
def time_passes(monkeypatch):
    """Freeze the rooms' clock in this process, and give a way to move it on."""
    moments = [clock.now()]
    monkeypatch.setattr(clock, "now", lambda: moments[-1])
    return lambda **span: moments.append(moments[-1] + timedelta(**span))


@pytest.fixture(scope="session")
def daphne(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("daphne")) as server:
        yield server


@pytest.fixture(scope="session")
def uvicorn(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("uvicorn"), "--server", "uvicorn") as server:
        yield server


@pytest.fixture
def server(request, server_name):
    running = request.getfixturevalue(server_name)
    logged_before = len(running.output)
    yield running
    assert "Traceback" not in running.output[logged_before:]
