"""Real processes on loopback, each started and stopped by the test that needs it."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import pytest

from tests.support.waiting import eventually

ROOT = Path(__file__).resolve().parents[2]
# The whole suite comes from one address.
ROOMY_LIMITS = dict.fromkeys(
    ("MANDLI_ROOMS_AN_HOUR", "MANDLI_JOINS_AN_HOUR", "MANDLI_WORK_SECONDS_AN_HOUR"), "99999"
)


def program(name, package=None, folders=()):
    """The path of a system program. Without it the test is skipped, or in CI fails."""
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    return found or pytest.skip(f"needs the system package {package or name}")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def accepts(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


class Service:
    stop_signal = signal.SIGTERM
    seconds_to_stop = 15

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(exist_ok=True)
        self.port = free_port()
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def output(self):
        return (self.folder / "output.log").read_text()

    @property
    def pid(self):
        return self.process.pid

    def launch(self):
        raise NotImplementedError

    def start(self):
        self.launch()
        self.wait_until_ready()

    def wait_until_ready(self):
        def ready():
            assert self.process.poll() is None, f"It stopped:\n{self.output}"
            return self.is_ready()

        eventually(ready, f"{type(self).__name__} to start", patience=60)

    def is_ready(self):
        return accepts(self.port)

    def kill(self):
        self.process.kill()
        self.process.wait()

    @contextmanager
    def frozen(self):
        """Stopped with all its children, as under a laptop's lid."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        children = parent.children(recursive=True)
        try:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.suspend()
            yield
        finally:
            for each in (*children, parent):
                with suppress(psutil.NoSuchProcess):
                    each.resume()

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(self.stop_signal)
            try:
                self.process.wait(self.seconds_to_stop)
            except subprocess.TimeoutExpired:
                self.kill()
                raise

    def _run(self, command, **options):
        with (self.folder / "output.log").open("a") as log:
            self.process = subprocess.Popen(
                [str(word) for word in command], stdout=log, stderr=subprocess.STDOUT, **options
            )


MIGRATED = "TEST_MIGRATED_DATABASES"
"""Names a folder of empty databases to start from, because migrating is most of a start."""


class Server(Service):
    """`mandli serve`, with a clock that `time_passes` moves."""

    command = (sys.executable, "-m", "tests.support.time_travel")

    def __init__(
        self, folder, *arguments, command=None, subcommand=("serve",), cwd=ROOT, **environment
    ):
        super().__init__(folder)
        self.data = self.folder / "data"
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = command or self.command
        self.environment = environment
        self._subcommand = subcommand
        self._arguments = arguments
        self._cwd = cwd
        self._seconds_ahead = 0.0

    def launch(self):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("DJANGO_SETTINGS_MODULE", "MANDLI_DATA")
        }
        options = ["--host", "127.0.0.1", "--port", self.port, "--data", self.data]
        is_ordinary = self.command == Server.command and "DATABASE_URL" not in self.environment
        if is_ordinary and MIGRATED in os.environ and not self.data.exists():
            self.data.mkdir(mode=0o700, parents=True)
            shutil.copy(Path(os.environ[MIGRATED], "mandli.sqlite3"), self.data)
        self._run(
            [*self.command, *self._subcommand, *options, *self._arguments],
            cwd=self._cwd,
            stdin=subprocess.PIPE,
            bufsize=0,
            env=inherited
            | ROOMY_LIMITS
            | {"TEST_CLOCK_FOLDER": str(self.folder)}
            | self.environment,
        )

    def is_ready(self):
        with suppress(httpx.TransportError):
            return accepts(self.port) and HTTP.get(f"{self.url}/healthz").status_code == 200
        return False

    def desk(self):
        return eventually(lambda: re.findall(r"http://localhost:\d+/desk/\S+", self.output))[-1]

    def deal_from(self, seed):
        (self.folder / "seed").write_text(seed)

    def time_passes(self, seconds):
        """Return once the server has done what fell due."""
        self._seconds_ahead += seconds
        draft, reached = self.folder / "draft", self.folder / "reached"
        draft.write_text(str(self._seconds_ahead))
        draft.replace(self.folder / "wanted")
        self.process.stdin.write(b"!")
        eventually(lambda: reached.exists() and reached.read_text() == str(self._seconds_ahead))


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def launch(self):
        options = ["--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        self._run([program("redis-server"), *options], cwd=self.folder)


class Postgres(Service):
    stop_signal = signal.SIGINT

    def __init__(self, migrated=False):
        self._bin = (
            Path(program("initdb", "postgresql", Path("/usr/lib/postgresql").glob("*/bin")))
            .resolve()
            .parent
        )
        # PostgreSQL refuses to run as root, and its own user cannot enter pytest's folders.
        super().__init__(tempfile.mkdtemp(prefix="mandli-postgres-"))
        self._as = {"user": "postgres"} if os.geteuid() == 0 else {}
        if self._as:
            shutil.chown(self.folder, "postgres")
        if migrated and MIGRATED in os.environ:
            self._copy(Path(os.environ[MIGRATED], "postgres"), self.folder / "data")
            return
        initdb = [self._bin / "initdb", "--no-sync", "-A", "trust", "-U", "mandli", "-E", "UTF8"]
        subprocess.run(
            [*initdb, "data"], cwd=self.folder, check=True, capture_output=True, **self._as
        )

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def save_as(self, folder):
        self.stop()
        self._copy(self.folder / "data", folder)

    @staticmethod
    def _copy(data, to):
        subprocess.run(["cp", "-pR", data, to], check=True)  # shutil would lose the owner.

    @property
    def url(self):
        return f"postgres://mandli@127.0.0.1:{self.port}/postgres"

    def launch(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", self.folder]
        self._run([self._bin / "postgres", *options], cwd=self.folder, **self._as)

    def is_ready(self):
        probe = [self._bin / "pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        return subprocess.run(probe).returncode == 0


HTTP = httpx.Client(trust_env=False, timeout=20, limits=httpx.Limits(max_keepalive_connections=0))
