"""A second Python in a network namespace of its own, so that WebRTC can reach nothing outside.

Everything that a test starts there (server, coturn, Chromium) shares one made-up network. It also
keeps Playwright's event loop out of pytest's process.
"""

import importlib
import os
import signal
import socket
import subprocess
import sys
import tempfile
import traceback
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

import greenlet
import psutil
import pytest

from tests.support.servers import ROOT, program
from tests.support.waiting import PATIENCE

# From the ranges kept for documentation. Browsers ignore loopback, and coturn refuses it.
PHONES = "198.51.100.10"
RELAY = "203.0.113.1"


def ip(words):
    path = program("ip", "iproute2", ["/usr/sbin", "/sbin"])
    subprocess.run([path, *words.split()], check=True, capture_output=True)


def set_up_network():
    assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == []
    ip("link set lo up")
    ip(f"address add {RELAY}/32 dev lo")
    # Both ends of the cable are in here, so the default route leads nowhere.
    ip("link add name wifi type veth peer name nowhere")
    for end in ("wifi", "nowhere"):
        ip(f"link set {end} addrgenmode none")
        ip(f"link set {end} up")
    move_phones_to(PHONES)


def move_phones_to(address):
    ip("address flush dev wifi")
    ip(f"address add {address}/24 dev wifi")
    ip("route replace default dev wifi")


def _resolve_only(names):
    """Map these to loopback, and never ask a name server. It needs mounts of its own."""
    files = {
        "/etc/hosts": f"127.0.0.1 localhost {' '.join(names)}\n",
        "/etc/nsswitch.conf": "passwd: files\ngroup: files\nhosts: files\n",
    }
    for path, text in files.items():
        with tempfile.NamedTemporaryFile("w") as ours:
            ours.write(text)
            ours.flush()
            subprocess.run([program("mount"), "--bind", ours.name, path], check=True)


def unshare(*more):
    """The words that start a command in a new namespace."""
    program("ip", "iproute2", ["/usr/sbin", "/sbin"])
    for way in (["--net"], ["--net", "--map-root-user"]):
        words = [program("unshare", "util-linux"), *way, *more]
        if subprocess.run([*words, "true"], capture_output=True).returncode == 0:
            return words
    pytest.skip("needs a network namespace: root, or unprivileged user namespaces")


class _Child:
    def __init__(self, words, furnish, names):
        ours, theirs = socket.socketpair()
        with theirs:
            command = [*words, sys.executable, "-m", __name__, str(theirs.fileno()), *names]
            self._process = psutil.Popen(command, cwd=ROOT, pass_fds=[theirs.fileno()])
        self._pipe = Connection(ours.detach())
        self._send(furnish)

    def call(self, function):
        self._send(function)
        return self._pipe.recv()

    def stop(self):
        self._pipe.close()
        self._process.wait(60)

    def whereabouts(self):
        """The line that the test has reached, which the parent's own traceback cannot show."""
        with suppress(psutil.NoSuchProcess, EOFError, OSError):
            self._process.send_signal(signal.SIGUSR2)
            if self._pipe.poll(PATIENCE):
                return self._pipe.recv()[1]
        return "The namespace does not say where the test was."

    def kill(self):
        with suppress(psutil.NoSuchProcess):
            for each in (self._process, *self._process.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    each.kill()
        self.stop()

    def _send(self, function):
        self._pipe.send((function.__module__, function.__name__))


@contextmanager
def namespace(furnish, names=()):
    """Gives `run(function)`, to call it in there with what the context `furnish` made.

    If `names` are given, they lead to loopback in there, and no other name leads anywhere.
    """
    words = unshare("--mount", "--propagation", "private") if names else unshare()
    child = None

    def run(function):
        nonlocal child
        child = child or _Child(words, furnish, names)
        try:
            outcome, detail = child.call(function)
        except BaseException as failure:
            failure.add_note(child.whereabouts())
            # It hung or died. Later tests get a new one, or each would wait out its own time.
            child.kill()
            child = None
            raise
        if outcome == "skipped":
            pytest.skip(detail)
        if outcome == "failed":
            pytest.fail(detail, pytrace=False)

    try:
        yield run
    finally:
        if child:
            child.stop()


def _serve(pipe, names):
    def next_function():
        module, name = pipe.recv()
        return getattr(importlib.import_module(module), name)

    def say_where(_, frame):
        # While Playwright waits, the test is suspended in the greenlet above the running one.
        test = greenlet.getcurrent().parent
        pipe.send(("hung", "".join(traceback.format_stack(test.gr_frame if test else frame))))

    signal.signal(signal.SIGUSR2, say_where)
    set_up_network()
    if names:
        _resolve_only(names)
    with next_function()() as furniture:
        while True:
            try:
                function = next_function()
            except EOFError:
                return
            pipe.send(_outcome(function, furniture))


def _outcome(function, furniture):
    try:
        with furniture.for_one_test():
            function(furniture)
    except pytest.skip.Exception as skip:
        return "skipped", str(skip)
    except (Exception, pytest.fail.Exception):
        report = pytest.ExceptionInfo.from_current().getrepr(showlocals=True, style="short")
        return "failed", str(report)
    return "passed", ""


if __name__ == "__main__":
    os.set_inheritable(int(sys.argv[1]), False)
    _serve(Connection(int(sys.argv[1])), sys.argv[2:])
