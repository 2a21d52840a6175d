import json
import os
import re
import signal
import socket
from unittest.mock import patch

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from mandli_site.tunnels.programs import PROGRAMS, NotReady
from mandli_site.tunnels.tunnel import Tunnel
from tests.support.laptop import BY_HAND, have_ended
from tests.support.namespace import RELAY
from tests.support.players import Party
from tests.support.servers import HTTP
from tests.support.tunnel_stand_ins import ENABLING_PAGE, FUNNEL_NAME, QUICK_NAMES
from tests.support.waiting import eventually

SPOOFED = {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Host": "localhost"}


def create_room(web, **headers):
    web.get("/")
    form = {"name": "Asha", "csrfmiddlewaretoken": web.cookies["csrftoken"]}
    return web.post("/", data=form, headers={"Origin": str(web.base_url)} | headers)


def check_a_visit(laptop, origin):
    """On a server that allows each visitor one room."""
    web = laptop.visitor(origin)
    path = create_room(web).headers["Location"]
    lobby = web.get(path, headers={"Referer": f"{origin}/"}).text
    assert f'value="{origin}{path}"' in lobby
    assert "works anywhere" in lobby
    assert {(it.name, it.secure) for it in web.cookies.jar} >= {
        ("csrftoken", True),
        ("mandli_device", True),
    }

    def open_socket(page):
        return connect(
            f"wss{origin[5:]}/ws/rooms/{path.split('/')[-2]}/",
            ssl=laptop.trust,
            origin=page,
            proxy=None,
            additional_headers={"Cookie": f"mandli_device={web.cookies['mandli_device']}"},
        )

    with open_socket(origin) as own:
        assert json.loads(own.recv())["type"] != "error"
    with pytest.raises(InvalidStatus), open_socket("https://other.test"):
        pass
    assert create_room(web, **{"X-Forwarded-For": "192.0.2.77"}).status_code == 429
    assert create_room(laptop.visitor(origin, RELAY)).status_code == 302
    assert web.get("/metrics", headers=SPOOFED).status_code == 404


def test_no_real_name_resolves_in_here(laptop):
    assert socket.gethostbyname(FUNNEL_NAME) == "127.0.0.1"
    with pytest.raises(socket.gaierror):
        socket.gethostbyname("unlisted.test")


def test_tailscale_comes_first_and_returns_at_the_same_address(laptop):
    laptop.install("tailscale")
    laptop.install("cloudflared")
    server = laptop.serve("--share", MANDLI_ROOMS_AN_HOUR="1")
    assert server.link() == f"https://{FUNNEL_NAME}"
    assert "STUN server stun.cloudflare.com" in server.output
    assert "ten minutes" in server.output
    assert "first visitor" not in server.output
    check_a_visit(laptop, server.link())
    assert server.output.count("The first visitor from outside has arrived") == 1

    server.tunnel().kill()
    server.says(f"The tunnel is back, at https://{FUNNEL_NAME}/ as before")
    assert laptop.visitor(server.link()).get("/healthz").is_success
    assert "address has changed" not in server.output
    started = server.descendants()
    server.stop()
    assert have_ended(started)


def test_a_cloudflare_tunnel_that_dies_or_is_forgotten_returns_at_a_new_address(laptop):
    laptop.install("tailscale", "NeedsLogin")
    laptop.install("cloudflared")
    server = laptop.serve("--share", "--server", "uvicorn", MANDLI_ROOMS_AN_HOUR="1")
    first, second, third = (f"https://{name}" for name in QUICK_NAMES)
    assert server.link() == first
    assert "Tailscale is logged out" in server.output
    assert "new address at each start" in server.output
    check_a_visit(laptop, first)

    with Party(server, size=1) as party:

        def lobby_on_localhost():
            return HTTP.get(f"{server.url}/r/{party.code}/", headers=party.host.headers).text

        assert f'value="{first}/r/{party.code}/"' in lobby_on_localhost()
        laptop.trouble("cloudflared", "offline")
        server.tunnel().kill()
        server.says("(?s)could not connect.*no such host")
        assert "Mandli is bringing it back" in lobby_on_localhost()
        laptop.trouble("cloudflared", "")
        assert server.link(2) == second
        assert f"The address has changed: it was {first}/" in server.output
        assert f'value="{second}/r/{party.code}/"' in lobby_on_localhost()

        laptop.trouble("cloudflared", f"forgets {QUICK_NAMES[1]}")
        assert server.link(3) == third
        assert (server.data / "address").read_text().strip() == third
        party.host.sync()
    started = server.descendants()
    server.stop()
    assert have_ended(started)


def test_the_tunnel_ends_however_the_server_does(laptop):
    for kind, ending in [
        ("daphne", signal.SIGINT),
        ("uvicorn", signal.SIGINT),
        ("daphne", signal.SIGKILL),
    ]:
        is_killed = ending == signal.SIGKILL
        program = "cloudflared" if is_killed else "tailscale"
        laptop.install(program, "lingers" if is_killed else "")
        server = laptop.serve("--share", program, "--server", kind, MANDLI_STUN_URLS="")
        server.link()
        started = server.descendants()
        assert len(started) == 3, "the program, its Caddy and the watchdog"
        server.process.send_signal(ending)
        assert server.process.wait(20) == (-ending if is_killed else 0)
        eventually(lambda started=started: have_ended(started), f"the end after {ending.name}")
        assert not any(word in server.output for word in ("Trying again", "STUN", "Traceback"))


def test_with_nothing_ready_it_gives_one_next_step(laptop):
    assert "Install cloudflared" in laptop.refusal("--share")
    laptop.install("tailscale", "no funnel")
    said = laptop.refusal("--share")
    assert f"Enable it at {ENABLING_PAGE}\n" in said
    assert not any(word in said for word in ("cloudflared", "Mandli is at"))
    said = laptop.refusal("--share", MANDLI_PUBLIC_URL=f"https://{BY_HAND}")
    assert "Unset MANDLI_PUBLIC_URL" in said


def test_each_of_tailscales_troubles_has_its_own_step(laptop):
    for trouble, step in [
        ("no daemon", "not running. Run: sudo systemctl start tailscaled"),
        ("NeedsLogin", "logged out. Run: sudo tailscale up"),
        ("Stopped", "switched off. Run: sudo tailscale up"),
        ("denied", "Run: sudo tailscale set --operator="),
    ]:
        laptop.install("tailscale", trouble)
        with (
            patch.dict(os.environ, laptop.server().environment),
            pytest.raises(NotReady, match=step),
        ):
            Tunnel(PROGRAMS["tailscale"], 8000).wait_until_connected()


def test_an_address_is_not_believed_without_a_connection(laptop):
    laptop.install("cloudflared", "firewall")
    with (
        patch.dict(os.environ, laptop.server().environment),
        patch("mandli_site.tunnels.tunnel.CONNECTING_SECONDS", 0),
    ):
        tunnel = Tunnel(PROGRAMS["cloudflared"], 8000)
        eventually(lambda: tunnel.origin)
        with pytest.raises(NotReady, match="could not connect"):
            tunnel.wait_until_connected()


def test_the_desk_leads_to_a_tunnel_remembers_it_and_is_not_reached_through_it(laptop):
    def switch(to):
        with httpx.Client(trust_env=False, follow_redirects=True) as web:
            action = re.search(r'action="(/desk/reach/[^"]+)"', web.get(desk).text)[1]
            form = {"share": to, "csrfmiddlewaretoken": web.cookies["csrftoken"]}
            return web.post(httpx.URL(desk).join(action), data=form).text

    server = laptop.serve()
    desk = server.desk()
    switch("tailscale")
    eventually(lambda: "Install Tailscale" in HTTP.get(desk).text)
    laptop.install("tailscale")
    public = server.link(2)
    assert "Nobody from outside" in HTTP.get(desk).text
    assert laptop.visitor(public).get(desk.partition(str(server.port))[2]).status_code == 403
    assert "Someone from outside" in HTTP.get(desk).text
    server.stop()

    server = laptop.serve()
    assert server.link() == public
    desk, started = server.desk(), server.descendants()
    assert public not in switch("")
    eventually(lambda: have_ended(started))


def test_proxies_started_by_hand_need_no_settings_and_nothing_else_is_started(laptop):
    laptop.install("tailscale")
    for directives in (
        "header_up Host {upstream_hostport}",
        "header_up -X-Forwarded-Proto\nheader_up X-Forwarded-Host spoofed.test",
    ):
        server = laptop.serve(MANDLI_ROOMS_AN_HOUR="1")
        with laptop.proxy_by_hand(server, directives) as origin:
            check_a_visit(laptop, origin)
        assert server.descendants() == []
        assert "STUN" not in server.output
        server.stop()
        server.data.rename(server.folder / str(server.port))
