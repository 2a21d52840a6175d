"""Installing, being offline, being upgraded, and what a first visit costs."""

import shutil
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.situations import sit_as
from tests.operating.commands import mandli
from tests.support.players import Party
from tests.support.relay import Relay
from tests.support.servers import ROOT, Server
from tests.support.traffic import first_visit

SERVER_IS_DOWN = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "Connection closed", "ERR_SOCKET")


@pytest.mark.parametrize("game", ["bluff", "game-of-bluffs"])
def test_a_first_visit_is_light_and_asks_no_other_host(phone, gather, daphne, game):
    """At its heaviest: with voice, large text and speech, and in Hindi."""
    with Relay(daphne) as relay:
        guest = phone(origin=relay.url, language="hi", reduced_motion="no-preference")
        guest.context.add_cookies([{"name": "mandli_large", "value": "1", "url": relay.url}])
        asked = []
        guest.context.on("request", lambda request: asked.append(request.url))
        first_visit(guest, gather(mode="door", game=game))
    assert 30_000 < sum(relay.received) <= 120_000
    assert [url for url in asked if not url.startswith(relay.url)] == []


def test_under_debug_a_table_runs_from_the_sources(phone, tmp_path):
    with Server(tmp_path, MANDLI_DEBUG="on") as server, Party(server) as party:
        me, asked = phone(origin=server.url), []
        me.page.on("request", lambda request: asked.append(request.url))
        sit_as(me, party.start().on_turn).take_turn()
        me.page.close()
    assert any(url.endswith("/js/room/session.js") for url in asked)
    assert [url for url in asked if "/bundles/" in url] == []


def test_the_site_can_be_installed(phone):
    me = phone().visit("/")
    devtools = me.context.new_cdp_session(me.page)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["manifest"]["name"] == "Mandli"


def test_the_offline_page_goes_by_itself_and_the_waiting_move_is_then_made(phone, tmp_path):
    with Server(tmp_path) as server, Party(server) as party:
        me = sit_as(phone(origin=server.url), party.start().on_turn)
        me.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        me.stack(me.hand()[0][:-1]).tap()
        server.kill()
        me.play_button.tap()
        me.page.reload()
        expect(me.page.get_by_role("heading", name="The host’s computer is off")).to_be_visible()
        expect(me.page.locator(".brand")).to_have_css("font-weight", "700")
        server.start()
        expect(me.page.locator(".gloss").first).to_contain_text(" says ")
        expect(me.page.locator(".my-turn")).to_be_hidden()
        assert (len(me.hand()), me.picked.count()) == (16, 0)
        me.page.close()
    me.forgive(*SERVER_IS_DOWN, "manifest")


@contextmanager
def proxy_without_its_server(port):
    """Answers everything with the `status` and `headers` that are set on it."""

    class Excuse(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(proxy.status)
            for header in {"Content-Type": "text/plain", **proxy.headers}.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(b"The answer itself")

    with ThreadingHTTPServer(("127.0.0.1", port), Excuse) as proxy:
        proxy.status, proxy.headers = 502, {}
        threading.Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()


def test_behind_a_proxy_with_no_server_a_phone_shows_what_it_last_saw(phone, tmp_path):
    with Server(tmp_path) as server, Party(server) as party:
        party.start().finish()
        me = sit_as(phone(origin=server.url), party.start().host)
        party[1].send("chat", text="a secret")
        expect(me.page.get_by_text("a secret").first).to_be_attached()
        kept = me.page.evaluate("JSON.stringify(localStorage)")
        assert not [it for it in (party.host.token, "a secret", *me.hand()) if f'"{it}\\"' in kept]
        me.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        me.page.goto("about:blank")
    with proxy_without_its_server(server.port) as proxy:
        for proxy.status, path in ((502, "/"), (503, f"/r/{party.host.code}/"), (530, "/")):
            me.visit(path)
            expect(me.page.locator(".last-seen ol").first.locator("b")).to_have_text(
                ["20", "10", "10"]
            )
        for proxy.status, proxy.headers in ((500, {}), (503, {"Mandli-Error": "not_saved"})):
            expect(me.visit("/").page.locator("body")).to_have_text("The answer itself")
        me.page.close()
    me.forgive(*SERVER_IS_DOWN, "status of 5", "anifest")


@pytest.mark.parametrize("way", ["signed out", "erased", "removed"])
def test_what_a_phone_last_saw_goes_when_its_member_does(phone, gather, way):
    party = gather()
    me = phone().become(party[1])
    has_kept = "Object.keys(localStorage).some((key) => key.startsWith('mandli.seen.'))"
    assert me.page.evaluate(has_kept)
    profile = f"/r/{party.host.code}/me/"
    if way == "removed":
        party.host.do("remove", member=party[1].member)
    elif way == "erased":
        party[1].post_form(profile, action="erase", sure="on")
    else:
        party[1].another_browser()
        me.visit(profile).tap("Sign out here")
    me.page.wait_for_function(f"() => !{has_kept}")
    me.forgive("status of 4", "response code: 403")


def test_an_open_table_outlives_a_crash_and_takes_up_the_new_release(phone, tmp_path):
    copy = tmp_path / "release"
    for folder in ("mandli_site", "static", "templates", "locale"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "manage.py", copy)
    server = Server(tmp_path / "run", command=[sys.executable, copy / "manage.py"])
    with server, Party(server) as party:
        me = sit_as(phone(origin=server.url), party.start().on_turn)
        hand = me.hand()
        server.kill()
        expect(me.page.get_by_text("Reconnecting…")).to_be_visible()
        with (copy / "static/bundles/js/table-page.js").open("a") as module:
            module.write('document.documentElement.dataset.upgraded = "yes";')
        server.start()
        expect(me.page.locator("html[data-upgraded] .my-turn")).to_be_visible()
        assert me.hand() == hand
        me.take_turn()
        me.page.close()
    me.forgive(*SERVER_IS_DOWN)


def test_an_open_table_follows_a_restore(phone, tmp_path):
    with Server(tmp_path) as server, Party(server) as party:
        party.host.do("settings", turn_seconds=120)
        me = sit_as(phone(origin=server.url), party.start().host)
        hand = me.hand()
        mandli(server.data, "backup", tmp_path / "backup")
        party.finish()
        party.start()
        expect(me.page.locator("#heading")).to_have_text("Round 2")
        mandli(server.data, "restore", tmp_path / "backup", "--no-input")
        expect(me.page.locator("#heading")).to_have_text("Round 1")
        assert me.hand() == hand
        me.page.close()
