"""`mandli serve --share`: opening a tunnel, announcing its address, and keeping it open."""

import sys
import threading
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPException
from typing import Final

from mandli_site.server.banner import announce
from mandli_site.server.tunnels.programs import PROGRAMS, NotInstalled, NotReady, TunnelProgram
from mandli_site.server.tunnels.tunnel import Tunnel
from rooms.web import addresses

# A new name that is looked up too early is remembered as missing, by the host's browser too.
CONNECTING_SECONDS: Final = 5
ANSWER_SECONDS: Final = 30
LONGEST_PAUSE_SECONDS: Final = 60


@contextmanager
def sharing(wanted: str | None, host: str, port: int) -> Iterator[None]:
    """Keep the named program's tunnel open, or that of the first which is ready."""
    supervisor = _Supervisor(_first_ready(wanted, port), host, port)
    threading.Thread(target=supervisor.run, name="tunnel", daemon=True).start()
    try:
        yield
    finally:
        supervisor.stop()


def _first_ready(wanted: str | None, port: int) -> Tunnel:
    problems: list[NotReady] = []
    for program in [PROGRAMS[wanted]] if wanted else PROGRAMS.values():
        try:
            tunnel = _open(program, port)
        except NotReady as problem:
            problems.append(problem)
            continue
        for skipped in problems:
            if not isinstance(skipped, NotInstalled):
                _say(f"Using {program.name} for now. {skipped}")
        return tunnel
    # One step: finish what is half set up, or else install the program that needs no account.
    step = next((each for each in problems if not isinstance(each, NotInstalled)), problems[-1])
    sys.exit(f"mandli: cannot share yet. {step}\nThen run this command again.")


def _open(program: TunnelProgram, port: int) -> Tunnel:
    tunnel = Tunnel(program, port)
    _say(f"Opening {program.title}...")
    tunnel.wait_for_address()
    return tunnel


class _Supervisor:
    """Runs on a thread, because the address can answer only once the server is running."""

    def __init__(self, tunnel: Tunnel, host: str, port: int) -> None:
        self._tunnel = tunnel
        self._host = host
        self._port = port
        self._announced = ""
        self._stopping = threading.Event()

    def run(self) -> None:
        pause = 1
        while True:
            opened = time.monotonic()
            self._publish(self._tunnel)
            self._tunnel.ended.wait()
            addresses.set_tunnel_origin("")
            if time.monotonic() - opened > LONGEST_PAUSE_SECONDS:
                pause = 1
            problem = self._tunnel.why_it_ended
            while problem:
                if not self._stopping.is_set():
                    _say(f"\n{problem}\nFriends elsewhere are cut off. Trying again in {pause} s.")
                if self._stopping.wait(pause):
                    return
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
                problem = self._reopen()

    def stop(self) -> None:
        self._stopping.set()
        self._tunnel.end()

    def _reopen(self) -> str:
        """What went wrong, or nothing."""
        try:
            self._tunnel = Tunnel(self._tunnel.program, self._port)
            self._tunnel.wait_for_address()
        except NotReady as problem:
            return str(problem)
        return ""

    def _publish(self, tunnel: Tunnel) -> None:
        addresses.set_tunnel_origin(tunnel.origin)
        tunnel.connected.wait(CONNECTING_SECONDS)
        problem = _wait_for_answer(tunnel)
        if tunnel.ended.is_set():
            return
        if tunnel.origin != self._announced:
            if self._announced:
                _say("The tunnel is back, at a new address. Send your friends the new link.")
            announce(self._host, self._port, tunnel.program)
            self._announced = tunnel.origin
        elif not problem:
            _say(f"The tunnel is back, at {tunnel.origin}/ as before.")
        if problem:
            _say(
                f"The link does not answer from this computer yet ({problem}). "
                "A new address can take some minutes. Try it on a phone."
            )
            while _wait_for_answer(tunnel):
                if tunnel.ended.is_set():
                    return
            _say("The link answers now.")


def _wait_for_answer(tunnel: Tunnel) -> str:
    """Why the address did not answer in time, or nothing."""
    deadline, pause = time.monotonic() + ANSWER_SECONDS, 0.25
    # Cloudflare can turn away urllib's own name as a robot's.
    request = urllib.request.Request(f"{tunnel.origin}/healthz", headers={"User-Agent": "Mandli"})
    while True:
        try:
            with urllib.request.urlopen(request, timeout=10):
                return ""
        except (OSError, HTTPException) as problem:
            if time.monotonic() > deadline or tunnel.ended.wait(pause):
                return str(getattr(problem, "reason", problem)) or "no answer"
        pause = min(2 * pause, 4)


def _say(line: str) -> None:
    print(line, flush=True)
