"""What `tests/sharing` cannot reach: other systems, and an address that is slow to answer."""

import sys
import threading
from types import SimpleNamespace

import pytest

from mandli_site.tunnels import sharing
from mandli_site.tunnels.programs import PROGRAMS, NotReady
from rooms.web import addresses
from tests.support.servers import free_port
from tests.support.waiting import eventually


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


def test_an_address_that_does_not_answer_is_printed_with_a_warning(monkeypatch, settings, daphne):
    said, ended = [], threading.Event()
    tunnel = SimpleNamespace(
        origin=f"http://127.0.0.1:{free_port()}", ended=ended, end=ended.set, why_it_ended=""
    )

    def say(news):
        said.append(news)
        tunnel.origin = daphne.url

    settings.SECRET_KEY = (daphne.data / "secret-key").read_text().strip()
    monkeypatch.setattr(addresses, "_tunnel_origin", "")
    monkeypatch.setattr(sharing, "ANSWER_SECONDS", 0)
    monkeypatch.setattr(sharing, "_say", say)
    switch = sharing.Switch()
    switch.announce = lambda program: said.append("banner")
    switch.turn_to(PROGRAMS["tailscale"], tunnel)
    eventually(lambda: len(said) == 3)
    switch.turn_to(None)
    printed, warning, relief = said
    assert (printed, relief) == ("banner", "The link answers now.")
    assert "does not answer from this computer yet" in warning
    assert "refused" in warning


def test_no_tunnel_is_opened_to_a_port_where_something_else_answers(daphne):
    switch = sharing.Switch()
    switch.port = daphne.port  # Another data folder's Mandli.
    switch.turn_to(PROGRAMS["cloudflared"])
    problem = eventually(lambda: switch.share.problem)
    switch.turn_to(None)
    assert "something else answers there" in problem
