"""Who can reach this process: its own network, or anyone, through a tunnel that is kept open."""

import sys
import threading
import time
from collections.abc import Callable
from typing import Any, Final

from django.conf import settings

from mandli_site.tunnels.programs import PROGRAMS, NotInstalled, NotReady, TunnelProgram
from mandli_site.tunnels.tunnel import Tunnel
from mandli_site.web import recognising
from rooms.web import addresses

ANSWER_SECONDS: Final = 30
LONGEST_PAUSE_SECONDS: Final = 60


class Share:
    """One program's tunnel, opened again whenever it ends.

    It runs on a thread, because the address can answer only once the server is running.
    """

    def __init__(self, program: TunnelProgram, switch: "Switch", tunnel: Tunnel | None) -> None:
        self.program = program
        self.problem = ""
        """Why friends are cut off, if they are."""

        self.was_visited = False
        self._switch = switch
        self._tunnel = tunnel
        self._announced = ""
        self._stopping = threading.Event()
        self._changing = threading.Lock()
        threading.Thread(target=self._keep_open, name="tunnel", daemon=True).start()

    def stop(self) -> None:
        with self._changing:
            self._stopping.set()
            addresses.set_tunnel_origin("")
        if self._tunnel:
            self._tunnel.end()

    def _keep_open(self) -> None:
        pause, tunnel = 1, self._tunnel
        while True:
            began = time.monotonic()
            try:
                self._serve_through(tunnel or self._open())
            except NotReady as problem:
                if self._stopping.is_set():
                    return
                if str(problem) != self.problem:
                    _say(f"\n{problem}\nFriends elsewhere are cut off. Trying again…")
                self.problem = str(problem)
            if time.monotonic() - began > LONGEST_PAUSE_SECONDS:
                pause = 1
            if self._stopping.wait(pause):
                return
            pause, tunnel = min(2 * pause, LONGEST_PAUSE_SECONDS), None

    def _open(self) -> Tunnel:
        # On macOS and Windows another program can hold 127.0.0.1 while Mandli holds 0.0.0.0.
        if doubt := recognising.doubt_about(f"http://127.0.0.1:{self._switch.port}"):
            raise NotReady(f"Mandli does not answer at 127.0.0.1:{self._switch.port} ({doubt}).")
        with self._changing:
            if self._stopping.is_set():
                raise NotReady
            self._tunnel = tunnel = Tunnel(self.program, self._switch.port)
        tunnel.wait_until_connected()
        return tunnel

    def _serve_through(self, tunnel: Tunnel) -> None:
        self._set_origin(tunnel.origin)
        self.problem = ""
        self.was_visited &= tunnel.origin == self._announced
        self._publish(tunnel)
        tunnel.ended.wait()
        self._set_origin("")
        raise NotReady(tunnel.why_it_ended)

    def _set_origin(self, origin: str) -> None:
        with self._changing:
            if not self._stopping.is_set():
                addresses.set_tunnel_origin(origin)

    def _publish(self, tunnel: Tunnel) -> None:
        doubt = _wait_for_answer(tunnel)
        if tunnel.ended.is_set() or self._stopping.is_set():
            return
        if tunnel.origin != self._announced:
            if self._announced:
                _say("The tunnel is back, at a new address. Send your friends the new link.")
            self._switch.announce(self.program)
            self._announced = tunnel.origin
        elif not doubt:
            _say(f"The tunnel is back, at {tunnel.origin}/ as before.")
        if doubt:
            _say(
                f"The link does not answer from this computer yet ({doubt}). "
                "A new address can take some minutes. Try it on a phone."
            )
            while _wait_for_answer(tunnel):
                if tunnel.ended.is_set():
                    return
            _say("The link answers now.")


class Switch:
    def __init__(self) -> None:
        self.host, self.port = "", 0
        """Where `mandli serve` listens. Under any other server there is no port."""

        self.announce: Callable[[TunnelProgram | None], None] = lambda program: None
        self.share: Share | None = None
        self._turning = threading.Lock()

    @property
    def obstacle(self) -> str:
        """Why this server cannot be shared, or nothing."""
        if settings.MANDLI_PUBLIC_URL:
            return "--share gets an address of its own. Unset MANDLI_PUBLIC_URL."
        if self.host not in ("0.0.0.0", "127.0.0.1", "localhost"):
            return "--share needs Mandli to listen on 127.0.0.1. Leave out --host."
        return ""

    def turn_to(self, program: TunnelProgram | None, opened: Tunnel | None = None) -> None:
        with self._turning:
            if self.share:
                self.share.stop()
            addresses.set_sharing(program is not None)
            self.share = Share(program, self, opened) if program else None

    def turn_on_or_exit(self, wanted: str | None) -> None:
        """For `--share`: the named program, or the first that is ready."""
        problems: list[NotReady] = []
        for program in [PROGRAMS[wanted]] if wanted else PROGRAMS.values():
            try:
                tunnel = Tunnel(program, self.port)
                _say(f"Opening {program.title}...")
                tunnel.wait_until_connected()
            except NotReady as problem:
                problems.append(problem)
                continue
            for skipped in problems:
                if not isinstance(skipped, NotInstalled):
                    _say(f"Using {program.name} for now. {skipped}")
            return self.turn_to(program, tunnel)
        # One step: finish what is half set up, or else install the program that needs no account.
        step = next((each for each in problems if not isinstance(each, NotInstalled)), problems[-1])
        sys.exit(f"mandli: cannot share yet. {step}\nThen run this command again.")


switch: Final = Switch()


class NoteVisitors:
    """ASGI middleware. A visitor from outside is the only proof that the address works there."""

    def __init__(self, application: Any) -> None:
        self._application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if (share := switch.share) and not share.was_visited:
            headers = dict(scope["headers"])
            is_own_check = headers.get(b"user-agent") == recognising.USER_AGENT.encode()
            if share.program.outsiders_header in headers and not is_own_check:
                share.was_visited = True
                _say("The first visitor from outside has arrived.")
        await self._application(scope, receive, send)


def _wait_for_answer(tunnel: Tunnel) -> str:
    """Why the address did not answer in time, or nothing."""
    deadline, pause = time.monotonic() + ANSWER_SECONDS, 0.25
    while doubt := recognising.doubt_about(tunnel.origin):
        if time.monotonic() > deadline or tunnel.ended.wait(pause):
            break
        pause = min(2 * pause, 4)
    return doubt


def _say(line: str) -> None:
    print(line, flush=True)
