import os
import re
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from textwrap import dedent

import httpx
import psycopg
import pytest
import yaml
from websockets.sync.client import connect

from tests.support.players import NAMES, Party, Player
from tests.support.servers import HTTP, ROOT, Postgres, Server, Service, free_port, program
from tests.support.tls import trusting

ON_THIS_MACHINE = {"DATABASE_URL": "", "REDIS_URL": ""}


class Caddy(Service):
    """The shipped Caddyfile. For a loopback name, Caddy signs a certificate of its own."""

    upstream = None

    @property
    def url(self):
        return f"https://127.0.0.1:{self.port}"

    @property
    def trust(self):
        return trusting(self.folder / "caddy/pki/authorities/local/root.crt")

    def launch(self):
        only_here = (
            f"admin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port {free_port()}"
        )
        (self.folder / "Caddyfile").write_text(
            f"{{\n{only_here}\n}}\nimport {ROOT}/deploy/Caddyfile"
        )
        environment = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        environment |= {
            "MANDLI_DOMAIN": f"127.0.0.1:{self.port}",
            "MANDLI_UPSTREAMS": self.upstream,
        }
        self._run([program("caddy"), "run"], cwd=self.folder, env=environment)

    def is_ready(self):
        with suppress(OSError, httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", verify=self.trust, trust_env=False).is_success
        return False


def test_a_round_is_played_over_https_through_the_shipped_caddy_config(tmp_path):
    caddy = Caddy(tmp_path / "proxy")
    server = Server(
        tmp_path / "app", MANDLI_PUBLIC_URL=caddy.url, MANDLI_TRUSTED_PROXIES="127.0.0.1"
    )
    # The first upstream is dead, as one is during a rolling restart.
    caddy.upstream = f"127.0.0.1:{free_port()} 127.0.0.1:{server.port}"
    with server, caddy, ExitStack() as stack:
        players, path = [], "/"
        for name in NAMES[:3]:
            web = stack.enter_context(
                httpx.Client(base_url=caddy.url, verify=caddy.trust, trust_env=False)
            )
            page = web.get(path)
            form = {"name": name, "csrfmiddlewaretoken": web.cookies["csrftoken"]}
            path = web.post(path, data=form, headers={"Origin": caddy.url}).headers["Location"]
            player = Player(server, path.split("/")[-2], name, None, None)
            player.socket = stack.enter_context(
                connect(
                    f"wss://127.0.0.1:{caddy.port}/ws/rooms/{player.code}/",
                    ssl=caddy.trust,
                    origin=caddy.url,
                    proxy=None,
                    additional_headers={"Cookie": f"mandli_device={web.cookies['mandli_device']}"},
                )
            )
            players.append(player.sync())
        assert all(cookie.secure for cookie in web.cookies.jar)
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert f'value="{caddy.url}{path}"' in web.get(path).text
        assert web.get("/metrics").status_code == 404

        players[0].do("start")
        while not players[0].sync().round["over"]:
            for player in players:
                if player.sync().round["prompt"]:
                    player.act(**player.shedding_move())
                    player.sync()
        rows = web.get(f"/api/rooms/{players[0].code}/leaderboard").json()["rows"]
        assert [row["points"] for row in rows] == [20, 10, 10]


class SaysItsPort(BaseHTTPRequestHandler):
    """An upstream that, unlike Mandli, shows which one answered."""

    def do_GET(self):
        self.send_response(200)
        self.send_header("Port", self.server.server_port)
        self.end_headers()

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        with suppress(OSError):
            self.do_GET()


@contextmanager
def upstream():
    with ThreadingHTTPServer(("127.0.0.1", 0), SaysItsPort) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield server
        finally:
            server.shutdown()


def test_caddy_leaves_a_process_when_it_dies_and_not_for_a_bad_upload(tmp_path):
    caddy = Caddy(tmp_path)
    with upstream() as one, upstream() as two:
        servers = {each.server_port: each for each in (one, two)}
        caddy.upstream = " ".join(f"127.0.0.1:{port}" for port in servers)
        with caddy, httpx.Client(verify=caddy.trust, trust_env=False, timeout=20) as web:
            chosen = servers.pop(int(web.get(caddy.url).headers["Port"]))
            with suppress(httpx.TransportError):
                assert web.post(caddy.url, content=b"x" * 100_000).is_error
            assert int(web.get(caddy.url).headers["Port"]) == chosen.server_port

            chosen.shutdown()
            chosen.server_close()
            assert int(web.post(caddy.url, content=b"").headers["Port"]) in servers


@pytest.mark.parametrize("filled_in", [True, False])
def test_the_compose_file_is_valid_only_with_its_secrets(tmp_path, filled_in):
    example = (ROOT / "deploy/env.example").read_text()
    (tmp_path / "env").write_text(example.replace("=\n", "=secret\n") if filled_in else example)
    options = ["--env-file", tmp_path / "env", "--file", ROOT / "deploy/compose.yaml"]
    run = subprocess.run(
        [program("docker-compose"), *options, "config"], capture_output=True, text=True
    )
    assert (run.returncode == 0) == filled_in, run.stderr
    if not filled_in:
        return
    services = yaml.safe_load(run.stdout)["services"]
    assert set(services) == {"app-1", "app-2", "postgres", "redis", "caddy", "coturn"}
    # The app must accept every setting that the file gives it.
    with Server(tmp_path / "app", **services["app-1"]["environment"] | ON_THIS_MACHINE) as server:
        assert "https://cards.example.org/" in server.output


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


def test_postgresql_is_reached_over_tls_with_the_units_home(tmp_path, postgres):
    data = postgres.folder / "data"
    owner = {"user": data.stat().st_uid, "cwd": data, "check": True, "capture_output": True}
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=test"]
    files = ["-keyout", "server.key", "-out", "server.crt"]
    subprocess.run([program("openssl"), "req", "-x509", *key, *files], **owner)
    with psycopg.connect(postgres.url, autocommit=True) as database:
        database.execute("ALTER SYSTEM SET ssl = on")
        database.execute("SELECT pg_reload_conf()")

    # As under ProtectHome. Root reads any folder unless, as in the unit, it has no capabilities.
    (tmp_path / "home").mkdir(mode=0)
    powerless = [program("setpriv", "util-linux"), "--bounding-set=-all"] * (os.geteuid() == 0)
    usual = {"HOME": str(tmp_path / "home"), "DATABASE_URL": f"{postgres.url}?sslmode=require"}
    unit = (ROOT / "deploy/mandli.service").read_text().replace("/var/lib/mandli", str(tmp_path))
    settings = " ".join(re.findall(r"^Environment=(.*)", unit, re.MULTILINE)).split()
    under_the_unit = usual | dict(each.split("=") for each in settings)
    command = [*powerless, *Server.command]

    with pytest.raises(AssertionError, match=r"postgresql\.crt.*Permission denied"):
        Server(tmp_path / "without", command=command, **usual).start()
    with Server(tmp_path / "with", command=command, **under_the_unit) as server:
        assert HTTP.post(f"{server.url}/api/rooms", json={"name": "Asha"}).status_code == 201


class PgBouncer(Service):
    """In transaction mode, and moving each transaction to another of its connections."""

    def __init__(self, postgres):
        super().__init__(postgres.folder / "pgbouncer")
        self.url = postgres.url.replace(str(postgres.port), str(self.port))
        self._postgres = postgres

    def launch(self):
        settings = f"""
            [databases]
            postgres = host=127.0.0.1 port={self._postgres.port} user=mandli
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = {self.port}
            unix_socket_dir =
            auth_type = any
            pool_mode = transaction
            server_round_robin = 1
        """
        (self.folder / "ini").write_text(dedent(settings))
        command = [program("pgbouncer", folders=["/usr/sbin"]), self.folder / "ini"]
        self._run(command, user=self._postgres.folder.stat().st_uid)


def test_a_round_is_played_and_exported_through_pgbouncer(tmp_path, postgres):
    with PgBouncer(postgres) as pooler:
        # Transactions that overlap make it open several connections.
        with ExitStack() as stack:
            for _ in range(7):
                stack.enter_context(psycopg.connect(pooler.url)).execute("SELECT 1")
        with Server(tmp_path, DATABASE_URL=pooler.url) as server, Party(server) as party:
            party.start().finish()
            export = HTTP.get(f"{server.url}/r/{party.code}/room.json", headers=party.host.headers)
            assert len(export.json()["rounds"]) == 1
        # One left behind would hold up the next start for ever.
        with psycopg.connect(postgres.url) as database:
            locks = database.execute("SELECT pid FROM pg_locks WHERE locktype = 'advisory'")
            assert locks.fetchall() == []
