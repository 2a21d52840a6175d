"""The servers that can be measured."""

# The tests' servers, which these extend, have no annotations.
# mypy: allow-untyped-calls

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import psutil
import psycopg
from prometheus_client.parser import text_string_to_metric_families

from tests.support.servers import HTTP, ROOT, Postgres, Redis, Server, Service

RIVALS: Final = ROOT / "bench" / "rivals"
TITLES: Final = {
    "daphne": "Mandli, Daphne",
    "uvicorn": "Mandli, uvicorn",
    "postgres": "Mandli, Daphne, PostgreSQL, Redis",
    "release": "Mandli 0.2, Daphne",
    "boardgame": "boardgame.io",
    "colyseus": "Colyseus",
}
MANDLIS: Final = ("daphne", "uvicorn", "postgres", "release")
LAST_RELEASE: Final = "863f052"
ONLY_THE_LAST_RELEASE_NEEDS: Final = ("anyascii",)
_COUNT_MOVES: Final = "SELECT count(*) FROM rooms_move WHERE cause = 'player'"


class Rival(Service):
    def __init__(self, folder: str, name: str) -> None:
        super().__init__(folder)
        self._script = RIVALS / f"{name}.js"

    def launch(self) -> None:
        # Not the whole environment: boardgame.io would take a store from it.
        environment = {"PATH": os.environ["PATH"], "NODE_ENV": "production"}
        self._run(["node", self._script, self.port], cwd=self.folder, env=environment)


class WrappedServer(Server):
    """A profiler writes its file when the server inside it is interrupted."""

    def stop(self) -> None:
        if (wrapper := self.process) and wrapper.poll() is None:
            outermost = psutil.Process(wrapper.pid)
            [outermost, *outermost.children(recursive=True)][-1].send_signal(signal.SIGINT)
            psutil.wait_procs([outermost], timeout=60)
        super().stop()


@dataclass(frozen=True)
class Contender:
    protocol: str
    server: Service
    postgres: Postgres | None = None
    redis: Redis | None = None

    def cpu_seconds(self) -> float:
        """Of every process, with the children that it has and those that it has had."""
        services = filter(None, (self.server, self.postgres, self.redis))
        total = 0.0
        for process in (each for service in services for each in _family(service)):
            try:
                times = process.cpu_times()
            except psutil.NoSuchProcess:
                continue
            total += times.user + times.system + times.children_user + times.children_system
        return total

    def memory(self) -> int:
        """Resident bytes of the process that holds the sockets."""
        return _family(self.server)[-1].memory_info().rss

    def gauges(self) -> dict[str, float]:
        page = HTTP.get(f"http://127.0.0.1:{self.server.port}/metrics").raise_for_status()
        families = text_string_to_metric_families(page.text)
        return {sample.name: sample.value for family in families for sample in family.samples}

    def stored_moves(self) -> int | None:
        if not isinstance(self.server, Server):
            return None
        if self.postgres:
            with psycopg.connect(self.postgres.url) as connection:
                return int(connection.execute(_COUNT_MOVES).fetchall()[0][0])
        with closing(sqlite3.connect(self.server.data / "mandli.sqlite3")) as database:
            return int(database.execute(_COUNT_MOVES).fetchone()[0])


@contextmanager
def running(name: str, wrapper: Sequence[str]) -> Iterator[Contender]:
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="mandli-speed-"))
        if name not in MANDLIS:
            yield Contender(name, stack.enter_context(Rival(folder, name)))
            return
        postgres = stack.enter_context(Postgres()) if name == "postgres" else None
        redis = stack.enter_context(Redis(Path(folder, "redis"))) if postgres else None
        server = (WrappedServer if wrapper else Server)(
            folder,
            f"--server={'uvicorn' if name == 'uvicorn' else 'daphne'}",
            command=(*(wrapper or [sys.executable]), "manage.py"),
            cwd=_last_release(Path(folder, "release")) if name == "release" else ROOT,
            MANDLI_RATE_LIMITS="off",
            # A backup comes once in ten minutes, so it would skew the one window that it fell in.
            MANDLI_BACKUPS="off",
            DATABASE_URL=postgres.url if postgres else "",
            REDIS_URL=redis.url if redis else "",
        )
        server.seconds_to_stop = 120  # It stores that each of a thousand tables has emptied.
        yield Contender("mandli", stack.enter_context(server), postgres, redis)


def _last_release(folder: Path) -> Path:
    archive = folder.with_suffix(".zip")
    subprocess.run(["git", "archive", "--output", archive, LAST_RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    install = [sys.executable, "-m", "pip", "install", "-q", "-c", "constraints.txt", "-t", "."]
    subprocess.run([*install, *ONLY_THE_LAST_RELEASE_NEEDS], cwd=folder, check=True)
    return folder


def install_node_packages() -> None:
    lock, stamp = RIVALS / "package-lock.json", RIVALS / "node_modules" / ".installed"
    if stamp.exists() and stamp.read_bytes() == lock.read_bytes():
        return
    if not shutil.which("npm"):
        sys.exit("The speed benchmark needs Node.js and npm.")
    install = ["npm", "ci", "--loglevel=error", "--no-audit", "--no-fund"]
    subprocess.run(install, cwd=RIVALS, check=True, stdout=sys.stderr)
    shutil.copy(lock, stamp)


def _family(service: Service) -> list[psutil.Process]:
    assert service.process
    parent = psutil.Process(service.process.pid)
    return [parent, *parent.children(recursive=True)]
