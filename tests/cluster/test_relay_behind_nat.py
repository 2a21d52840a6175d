"""The compose file's coturn on a cloud server, whose public address is on no interface."""

import os
import re
import subprocess
import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path
from types import SimpleNamespace

import psutil
import yaml

from tests.support.namespace import move_phones_to, namespace
from tests.support.servers import ROOT, Service, program

PUBLIC, PRIVATE, NEIGHBOUR = "203.0.113.77", "10.9.0.1", "10.9.0.2"
SECRET = "secret"


class ComposedCoturn(Service):
    """Debian's coturn, with each argument expanded by a shell as the image's entry point does."""

    def launch(self):
        self.port = 3478
        service = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]["coturn"]
        arguments = " ".join(service["command"]).replace("$$", "$")
        arguments = arguments.replace("/etc/coturn", str(ROOT / "deploy"))
        script = f"""
            detect-external-ip() {{ echo {PUBLIC}; }}
            exec {program("turnserver", "coturn")} {arguments} --pidfile=pid --userdb=users
        """
        given = {"MANDLI_DOMAIN": "mandli.test", "MANDLI_TURN_SECRET": SECRET}
        self._run(["bash", "-c", script], cwd=self.folder, env=os.environ | given)


@contextmanager
def cloud_server():
    move_phones_to(PRIVATE)
    yield SimpleNamespace(for_one_test=nullcontext)


def relay_behind_nat(_):
    def client(*options):
        command = [program("turnutils_uclient", "coturn"), "-v", "-c", "-n", "2", "-W", SECRET]
        return subprocess.Popen([*command, *options, PRIVATE], stdout=subprocess.PIPE, text=True)

    with tempfile.TemporaryDirectory() as folder, ComposedCoturn(Path(folder)) as coturn:
        clients = [client("-y"), client("-e", NEIGHBOUR)]
        relay_to_relay, to_a_neighbour = (each.communicate()[0] for each in clients)
        assert set(re.findall(r"relay addr: ([\d.]+)", relay_to_relay)) == {PUBLIC}
        assert "tot_recv_msgs=4" in relay_to_relay, relay_to_relay
        assert "error 403" in to_a_neighbour
        # No admin console, DTLS or second port, also on a coturn that has them by default.
        sockets = psutil.Process(coturn.process.pid).net_connections()
        assert {each.laddr.port for each in sockets if each.laddr.port < 49152} == {3478}
        assert "Bad configuration" not in coturn.output


def test_both_ends_are_relayed_at_the_public_address_and_the_network_stays_closed():
    with namespace(cloud_server) as run:
        run(relay_behind_nat)
