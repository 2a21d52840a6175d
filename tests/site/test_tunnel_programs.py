"""What `tests/sharing` cannot reach: other systems, and an address that is slow to answer."""

import sys
import threading
from types import SimpleNamespace

import pytest

from mandli_site.server.tunnels import sharing
from mandli_site.server.tunnels.programs import PROGRAMS, NotReady
from rooms.web import addresses
from tests.support.servers import free_port


@pytest.mark.parametrize(
    ("system", "step"),
    [("darwin", "brew install"), ("win32", "winget install"), ("freebsd14", "pkg.cloudflare.com")],
)
def test_each_system_is_told_its_own_way_to_install(monkeypatch, system, step):
    monkeypatch.setattr("shutil.which", lambda name: None)
    monkeypatch.setattr(sys, "platform", system)
    with pytest.raises(NotReady, match=step):
        PROGRAMS["cloudflared"].command(8000)


def test_on_a_mac_the_tailscale_app_is_found_and_asked_to_be_a_command(monkeypatch, tmp_path):
    app = tmp_path / "Tailscale"
    app.write_text(
        """#!/bin/sh\n[ "$TAILSCALE_BE_CLI" ] && echo '{"BackendState": "NeedsLogin"}'\n"""
    )
    app.chmod(0o755)
    monkeypatch.setenv("PATH", "")
    monkeypatch.setitem(PROGRAMS["tailscale"].off_the_path, "darwin", str(app))
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(NotReady, match="Open the Tailscale app and log in"):
        PROGRAMS["tailscale"].command(8000)


def test_an_address_that_does_not_answer_is_printed_with_a_warning(monkeypatch, daphne):
    said, connected = [], threading.Event()
    connected.set()
    tunnel = SimpleNamespace(
        origin=f"http://127.0.0.1:{free_port()}",
        program=None,
        connected=connected,
        ended=threading.Event(),
    )

    def say(news):
        said.append(news)
        tunnel.origin = daphne.url

    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(addresses, "_tunnel_origin", "")
    monkeypatch.setattr(sharing, "ANSWER_SECONDS", 0)
    monkeypatch.setattr(sharing, "announce", lambda *_: said.append("banner"))
    monkeypatch.setattr(sharing, "_say", say)
    sharing._Supervisor(tunnel, "127.0.0.1", 8000)._publish(tunnel)
    printed, warning, relief = said
    assert (printed, relief) == ("banner", "The link answers now.")
    assert "does not answer from this computer yet" in warning
    assert "refused" in warning
