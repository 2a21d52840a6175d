"""A host's laptop with tunnel programs to install, and visitors who reach it through them."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil

from tests.support import tunnel_stand_ins
from tests.support.namespace import PHONES
from tests.support.servers import ROOT, Server, program
from tests.support.tls import trusting
from tests.support.waiting import eventually

BY_HAND = "cards.proxy.test"
NAMES = (tunnel_stand_ins.FUNNEL_NAME, *tunnel_stand_ins.QUICK_NAMES, BY_HAND)


class SharingServer(Server):
    def links(self):
        return re.findall(r"^Mandli is at (\S+)/$", self.output, re.MULTILINE)

    def link(self, count=1):
        """The address in the banner, once it has been printed that many times."""
        self.says(r"(?s)(Mandli is at.*?Ctrl\+C.*){%d}" % count)  # noqa: UP031
        return self.links()[count - 1]

    def says(self, pattern):
        try:
            eventually(lambda: re.search(pattern, self.output), pattern)
        except AssertionError as failure:
            failure.add_note(self.output)
            raise

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def tunnel(self):
        return next(each for each in self.descendants() if "-S" in each.cmdline())


def have_ended(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE:
                return False
    return True


class Laptop:
    def __init__(self, home):
        self._home = home
        self._authority = home / "certificates/pki/authorities/local/root.crt"
        os.environ["STAND_IN_CERTIFICATES"] = str(home / "certificates")

    @contextmanager
    def for_one_test(self):
        os.environ["STAND_IN_CADDY"] = program("caddy")
        self.folder = Path(tempfile.mkdtemp(dir=self._home))
        (self.folder / "bin").mkdir()
        with ExitStack() as self.stack:
            yield

    def install(self, name, trouble=""):
        path = self.folder / "bin" / name
        run = f'exec "{sys.executable}" -I -S "{tunnel_stand_ins.__file__}" {name} "$@"'
        path.write_text(f"#!/bin/sh\n{run}\n")
        path.chmod(0o755)
        self.trouble(name, trouble)

    def trouble(self, name, trouble):
        (self.folder / f"{name}-trouble").write_text(trouble)

    def server(self, *arguments, **environment):
        """Not yet started. Every server of one test has the same data."""
        ours = {
            "PATH": str(self.folder / "bin"),
            "STAND_IN_FOLDER": str(self.folder),
            "SSL_CERT_FILE": str(self._authority),
            "no_proxy": "*",
        }
        server = SharingServer(self.folder / "server", *arguments, **ours | environment)
        (server.folder / "output.log").write_text("")
        return server

    def serve(self, *arguments, **environment):
        server = self.stack.enter_context(self.server(*arguments, **environment))
        self.stack.callback(lambda: self._assert_no_traceback(server))
        return server

    def refusal(self, *arguments, **environment):
        """What `serve` prints when it will not start."""
        server = self.server(*arguments, **environment)
        server.launch()
        self.stack.callback(server.stop)
        assert server.process.wait(60) == 1
        self._assert_no_traceback(server)
        return server.output

    def command(self, *arguments):
        words = [sys.executable, "manage.py", *arguments, "--data", self.folder / "server/data"]
        settings = {"DJANGO_SETTINGS_MODULE": "mandli_site.settings"}
        done = subprocess.run(
            words, cwd=ROOT, env=settings, capture_output=True, text=True, timeout=60
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    @contextmanager
    def proxy_by_hand(self, server, directives):
        upstream, origin = f"127.0.0.1:{server.port}", f"https://{BY_HAND}"

        def answers():
            with suppress(OSError, httpx.TransportError):
                return self.visitor(origin).get("/healthz").is_success

        with tunnel_stand_ins.forward(self.folder, BY_HAND, upstream, directives) as caddy:
            try:
                eventually(answers, "Caddy to start", every=0.1)
                yield origin
            finally:
                caddy.kill()

    @property
    def trust(self):
        return trusting(self._authority)

    def visitor(self, origin, address=PHONES):
        """A browser with no scripts, at that address."""
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        client = httpx.Client(base_url=origin, transport=transport, trust_env=False, timeout=20)
        return self.stack.enter_context(client)

    @staticmethod
    def _assert_no_traceback(server):
        assert "Traceback" not in server.output, server.output


@contextmanager
def laptop():
    # As in a terminal. A suite that is run in the background hands it on ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as home:
        yield Laptop(Path(home))
