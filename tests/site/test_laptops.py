"""The command, the launcher and the machine, as someone who hosts from a laptop meets them."""

import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import psutil
import pytest
import wakepy
from django.core.management import get_commands

from mandli_site import cli
from mandli_site.server import listening
from mandli_site.server.machine import Caretaker
from tests.support.servers import ROOT, Server
from tests.support.waiting import eventually


def test_the_command_speaks_of_mandli(monkeypatch, capsys):
    for option in ("--version", "--help"):
        monkeypatch.setattr(sys, "argv", ["mandli", option])
        cli.main()
    version, *lines = capsys.readouterr().out.splitlines()
    assert version.startswith("Mandli 0.")
    first, *others = (line.split()[0] for line in lines if line.startswith("  "))
    own = {name for name, app in get_commands().items() if app in ("rooms", "mandli_site")}
    assert (first, set(others)) == ("serve", own)


def test_with_no_python_the_launcher_says_what_to_get_and_waits(tmp_path):
    shutil.copytree(ROOT / "scripts", tmp_path / "My Games" / "scripts")
    for launcher in ROOT.glob("Start Mandli.*"):
        shutil.copy(launcher, tmp_path / "My Games")
    # The launcher looks in the usual places too, so these hide whatever is there.
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    for name in ("python3", *(f"python3.{minor}" for minor in range(11, 15))):
        (tmp_path / name).symlink_to(shutil.which("false"))
    if shutil.which("uv", path="/opt/homebrew/bin:/usr/local/bin"):
        pytest.skip("needs a machine without uv")
    run = subprocess.run(
        [tmp_path / "My Games" / "Start Mandli.command"],
        env={"PATH": str(tmp_path), "HOME": str(tmp_path)},
        input="\n",
        capture_output=True,
        text=True,
    )
    assert (run.returncode, "python.org/downloads" in run.stderr) == (1, True)
    assert "Press Enter" in run.stdout


def test_a_port_that_another_program_holds_on_localhost_is_passed_over(monkeypatch):
    def bind_as_a_mac_does(address, **options):
        bound.append(address[1])
        return socket.socket()

    bound = []
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        monkeypatch.setattr(socket, "create_server", bind_as_a_mac_does)
        monkeypatch.setattr(listening.recognising, "doubt_about", lambda origin: "another")
        listening.listen("0.0.0.0", [port, 0]).close()
    assert bound == [0]


def test_the_computer_is_kept_awake_only_while_people_are_connected(monkeypatch):
    @contextmanager
    def running(**options):
        with real(**options):
            awake.append(True)
            yield
            awake.pop()

    real, awake, sockets = wakepy.keep.running, [], []
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")
    monkeypatch.setattr(wakepy.keep, "running", running)
    caretaker = Caretaker(sockets.pop)
    for count, wanted in ((0, []), (3, [True]), (1, [True]), (0, [])):
        sockets.append(count)
        caretaker.look()
        assert awake == wanted


def test_the_limit_on_open_files_is_raised_and_reaching_it_is_told(tmp_path):
    limited = [
        "sh",
        "-c",
        f'ulimit -Sn 64; ulimit -Hn 128; exec {sys.executable} manage.py "$@"',
        "-",
    ]
    with Server(tmp_path, command=limited) as server, ExitStack() as phones:
        assert psutil.Process(server.pid).rlimit(psutil.RLIMIT_NOFILE) == (128, 128)
        for _ in range(140):
            phones.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        eventually(lambda: "more phones cannot join" in server.output)
