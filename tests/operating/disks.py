"""Disks that are really full or read-only, in mount namespaces that end with their process."""

import errno
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.servers import Postgres, program


def unshare(*options):
    words = [program("unshare", "util-linux"), *options]
    if subprocess.run([*words, "true"], capture_output=True).returncode:
        pytest.skip("needs user and mount namespaces")
    return words


def without_privileges():
    """The words that start a command to which files' modes apply, even if the tests are root."""
    return unshare("--user")


def after_mounting(script, folder):
    """The words that start a command once the script has mounted something on the folder, $0."""
    as_oneself = ("--map-current-user", "--keep-caps") if os.geteuid() else ()
    return [*unshare("--mount", *as_oneself), "sh", "-ec", f'{script}; exec "$@"', str(folder)]


def on_a_small_disk(folder):
    return after_mounting('mount -t tmpfs -o size=40m tmpfs "$0"', folder)


def on_a_read_only_disk(folder):
    return after_mounting('mount --bind -o ro "$0" "$0"', folder)


class SmallPostgres(Postgres):
    """Its tables are on a small disk. Its log is not, or it would stop when that filled."""

    @property
    def tables(self):
        return self.folder / "data" / "base"

    def _run(self, command, user=None, **options):
        script = (
            'mv "$0" base; mkdir "$0"; mount -t tmpfs -o size=40m tmpfs "$0"; cp -a base/. "$0"'
        )
        become = ["setpriv", "--reuid", user, "--regid", user, "--clear-groups"] if user else []
        super()._run([*after_mounting(script, self.tables), *become, *command], **options)


@contextmanager
def filled(service, folder):
    """Take all the room on the small disk that the service has at this folder."""
    ballast = Path(f"/proc/{service.process.pid}/root{folder}/ballast")
    with ballast.open("wb", buffering=0) as file, pytest.raises(OSError) as refusal:  # noqa: PT011, PT012
        for _ in range(50):
            file.write(bytes(1024 * 1024))
    assert refusal.value.errno == errno.ENOSPC
    try:
        yield
    finally:
        ballast.unlink()
