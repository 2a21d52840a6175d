"""The harness that WebRTC and tunnel tests run in."""

import os
import signal
import subprocess
from contextlib import contextmanager, nullcontext
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.support.namespace import namespace
from tests.support.waiting import eventually


@contextmanager
def empty_room():
    yield SimpleNamespace(for_one_test=nullcontext)


def hang(_):
    started = subprocess.Popen(["sleep", "600"])
    Path(os.environ["TEST_PID_FILE"]).write_text(str(started.pid))
    # As pytest-timeout does when a test's time is up.
    os.kill(os.getppid(), signal.SIGUSR1)
    started.wait()


def fail(_):
    pytest.fail("The next test ran.")


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_test_that_hangs_says_where_leaves_nothing_running_and_spares_the_next(
    request, monkeypatch, tmp_path
):
    monkeypatch.setenv("TEST_PID_FILE", str(tmp_path / "pid"))
    before = signal.signal(signal.SIGUSR1, lambda *_: pytest.fail("Out of time."))
    request.addfinalizer(lambda: signal.signal(signal.SIGUSR1, before))
    with namespace(empty_room) as run:
        with pytest.raises(pytest.fail.Exception, match="Out of time") as hung:
            run(hang)
        assert "in hang" in hung.value.__notes__[0]
        eventually(lambda: has_ended(int((tmp_path / "pid").read_text())))
        with pytest.raises(pytest.fail.Exception, match="The next test ran"):
            run(fail)
