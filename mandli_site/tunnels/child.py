"""A child process that cannot outlive the server."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

from mandli_site.tunnels import watchdog

# Ctrl+C must reach the server alone, or the child's end would look like a crash.
_OWN_GROUP: Final[dict[str, Any]] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
}


class Child:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self._process = subprocess.Popen(
            command,
            env={**os.environ, **environment},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            **_OWN_GROUP,
        )
        self._watchdog = subprocess.Popen(
            [sys.executable, "-I", watchdog.__file__, str(self._process.pid)],
            stdin=subprocess.PIPE,
            **_OWN_GROUP,
        )

    def lines(self) -> Iterator[str]:
        assert self._process.stdout
        with self._process.stdout as output:
            yield from (line.strip() for line in output)

    def wait(self) -> None:
        self._process.wait()

    def end(self) -> None:
        assert self._watchdog.stdin
        self._watchdog.stdin.close()
        try:
            self._process.wait(3 * watchdog.GRACE_SECONDS)
        except subprocess.TimeoutExpired:  # The watchdog itself was killed.
            self._process.kill()
        self._watchdog.wait()
