"""Installing, being offline, being upgraded, and what a first visit costs."""

import shutil
import sys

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
        expect(me.page.get_by_role("heading", name="No connection")).to_be_visible()
        expect(me.page.locator(".brand")).to_have_css("font-weight", "700")
        server.start()
        expect(me.page.locator(".gloss").first).to_contain_text(" says ")
        expect(me.page.locator(".my-turn")).to_be_hidden()
        assert (len(me.hand()), me.picked.count()) == (16, 0)
        me.page.close()
    me.forgive(*SERVER_IS_DOWN, "manifest")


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
