import ssl
import subprocess
from contextlib import ExitStack, suppress

import httpx
import pytest
import yaml
from websockets.sync.client import connect

from tests.support.players import NAMES, Player
from tests.support.servers import ROOT, Server, Service, free_port, program

ON_THIS_MACHINE = {"DATABASE_URL": "", "REDIS_URL": ""}


class Caddy(Service):
    """The shipped Caddyfile. For a loopback name, Caddy signs a certificate of its own."""

    upstream = None

    @property
    def url(self):
        return f"https://127.0.0.1:{self.port}"

    @property
    def trust(self):
        return ssl.create_default_context(
            cafile=self.folder / "caddy/pki/authorities/local/root.crt"
        )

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
