"""One run of a tunnel program."""

import threading
from collections import deque
from typing import Final

from mandli_site.tunnels.child import Child
from mandli_site.tunnels.programs import NotReady, TunnelProgram

CONNECTING_SECONDS: Final = 45


class Tunnel:
    def __init__(self, program: TunnelProgram, port: int) -> None:
        self.program = program
        self.origin = ""
        self.connected = threading.Event()
        self.ended = threading.Event()
        self._settled = threading.Event()
        self._obstacle = ""
        self._last_lines: deque[str] = deque(maxlen=3)
        try:
            self._child = Child(program.command(port), program.environment)
        except OSError as problem:
            raise NotReady(f"{program.name} cannot be started: {problem}") from None
        self._reader = threading.Thread(target=self._read, name="tunnel-output", daemon=True)
        self._reader.start()
        threading.Thread(target=self._notice_exit, name="tunnel-exit", daemon=True).start()

    def wait_until_connected(self) -> None:
        """An address alone proves nothing: cloudflared prints one before it tries to connect."""
        self._settled.wait(CONNECTING_SECONDS)
        if not self.connected.is_set():
            self.end()
            raise NotReady(self.why_it_ended)

    @property
    def why_it_ended(self) -> str:
        said = "".join(f"\n    {line}" for line in self._last_lines)
        if self.connected.is_set():
            return self._obstacle or f"{self.program.name} stopped. It last said:{said}"
        return self._obstacle or (
            f"{self.program.name} could not connect. Is this computer online, with no firewall?"
            + (f" It said:{said}" if said else "")
        )

    def end(self) -> None:
        self._child.end()

    def _read(self) -> None:
        """To the end, or a full pipe would stop the program."""
        for line in filter(None, self._child.lines()):
            self._last_lines.append(line)
            if not self.origin and (address := self.program.address_in(line)):
                self.origin = address
            elif self.origin and self.program.connected in line:
                self.connected.set()
                self._settled.set()
            elif self.origin and not self.connected.is_set():
                continue  # A new tunnel is refused until its provider's servers all know of it.
            elif obstacle := self.program.obstacle_in(line):
                self._obstacle = obstacle
                self.end()

    def _notice_exit(self) -> None:
        self._child.wait()
        # What it started may still hold the pipe open.
        self.end()
        self._reader.join(1)
        self.ended.set()
        self._settled.set()
