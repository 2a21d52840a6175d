"""The programs that can put a laptop on the internet: how each is found, started and read."""

import json
import os
import re
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar, Final

from django.conf import settings

# Alone on its line, or in cloudflared's box. The programs' other addresses all have a path.
_ADDRESS: Final = re.compile(r"(?:^|\|\s+)(https://[\w.-]+(?::\d+)?)/?(?:\s+\|| \(Funnel on\))?$")


class NotReady(Exception):
    """Its text is what the operator should do next."""


class NotInstalled(NotReady):
    pass


class TunnelProgram(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    about_address: ClassVar[str]
    environment: ClassVar[dict[str, str]] = {}
    how_to_install: ClassVar[dict[str, str]]
    """By `sys.platform`, with Linux's way for any other."""
    off_the_path: ClassVar[dict[str, str]]
    """Where its installer puts it, which a terminal may not look."""
    connected: ClassVar[str]
    """What it prints once visitors can get through."""
    outsiders_header: ClassVar[bytes]
    """What it adds to a request from the internet."""

    @abstractmethod
    def command(self, port: int) -> list[str]:
        """Raises `NotReady` if it would not work."""

    @abstractmethod
    def obstacle_in(self, line: str) -> str | None:
        """What to tell the operator, if this line means that it runs on and will never work."""

    def address_in(self, line: str) -> str | None:
        found = _ADDRESS.search(line)
        return found[1].lower() if found else None

    def _find(self) -> str:
        usual = os.path.expandvars(self.off_the_path.get(sys.platform, self.name))
        if path := shutil.which(self.name) or shutil.which(usual):
            return path
        raise NotInstalled(self.how_to_install.get(sys.platform, self.how_to_install["linux"]))


class Tailscale(TunnelProgram):
    name = "tailscale"
    title = "Tailscale Funnel"
    # This computer finds its own name inside the tailnet, so its check says nothing of that.
    about_address = (
        "The address will be the same next time. "
        "The first time, it can take ten minutes to work elsewhere."
    )
    outsiders_header = b"tailscale-funnel-request"
    # Without it, the Mac app may open its window in place of answering.
    environment = {"TAILSCALE_BE_CLI": "1"}
    how_to_install = {"linux": "Install Tailscale from https://tailscale.com/download and log in."}
    off_the_path = {
        "darwin": "/Applications/Tailscale.app/Contents/MacOS/Tailscale",
        "win32": r"%ProgramFiles%\Tailscale\tailscale.exe",
    }
    connected = "Press Ctrl+C to exit"

    def command(self, port: int) -> list[str]:
        path = self._find()
        has_app = sys.platform in self.off_the_path
        match self._state(path):
            case "Running":
                return [path, "funnel", str(port)]
            case "NeedsMachineAuth":
                raise NotReady(
                    "Approve this computer at https://login.tailscale.com/admin/machines"
                )
            case "NeedsLogin":
                step = "Open the Tailscale app and log in." if has_app else "Run: sudo tailscale up"
                raise NotReady(f"Tailscale is logged out. {step}")
            case _ if has_app:
                raise NotReady("Tailscale is switched off. Open the Tailscale app and connect.")
            case None:
                raise NotReady("Tailscale is not running. Run: sudo systemctl start tailscaled")
            case _:
                raise NotReady("Tailscale is switched off. Run: sudo tailscale up")

    def obstacle_in(self, line: str) -> str | None:
        # It prints the page that allows Funnel on a line of its own, and may then wait for good.
        if re.fullmatch(r"https://[^\s/]+/\S+", line):
            return f"Funnel is not enabled for your Tailscale account. Enable it at {line}"
        if line.startswith("Use 'sudo tailscale"):
            return "Tailscale needs your permission. Run: sudo tailscale set --operator=$USER"
        return None

    def _state(self, path: str) -> str | None:
        try:
            status = subprocess.run(
                [path, "status", "--json"],
                env=os.environ | self.environment,
                capture_output=True,
                timeout=15,
            )
            return str(json.loads(status.stdout)["BackendState"])
        except (OSError, subprocess.TimeoutExpired, ValueError, KeyError):
            return None


class Cloudflared(TunnelProgram):
    name = "cloudflared"
    title = "a Cloudflare quick tunnel"
    about_address = "It gets a new address at each start; Tailscale's would stay the same."
    how_to_install = {
        "darwin": "Install cloudflared, which needs no account: brew install cloudflared",
        "win32": "Install cloudflared, which needs no account: "
        "winget install --id Cloudflare.cloudflared",
        "linux": "Install cloudflared, which needs no account, from https://pkg.cloudflare.com",
    }
    off_the_path = {
        "darwin": "/opt/homebrew/bin/cloudflared",
        "win32": r"%ProgramFiles(x86)%\cloudflared\cloudflared.exe",
    }
    connected = "Registered tunnel connection"
    outsiders_header = b"cf-connecting-ip"

    def command(self, port: int) -> list[str]:
        path = self._find()
        # With none named it reads ~/.cloudflared/config.yml, whose rules would override --url.
        config = Path(settings.DATA_DIR) / "cloudflared.yml"
        config.write_text("no-autoupdate: true\n")
        # With none named a quick tunnel uses QUIC alone, and many networks block UDP.
        options = ["--protocol", "http2", "--config", str(config)]
        return [path, "tunnel", "--url", f"http://127.0.0.1:{port}", *options]

    def obstacle_in(self, line: str) -> str | None:
        # After a laptop's long sleep Cloudflare forgets the tunnel, and the program retries it.
        return "Cloudflare has closed the tunnel." if "Tunnel not found" in line else None


PROGRAMS: Final = {program.name: program for program in (Tailscale(), Cloudflared())}
"""In order of preference."""
