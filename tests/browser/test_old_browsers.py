"""Chromium without what the oldest browsers lack, and pages whose scripts cannot run."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.situations import sit_as
from tests.support.audit import audit
from tests.support.browsers import SMALL_PHONE
from tests.support.floor import newer_than_the_floor

REMOVE = """for (const feature of %s) {
  const [owner, member] = feature.replace(/^Window\\./, "").replace(/_static$/, "").split(".");
  const found = globalThis[owner];
  if (!member) delete globalThis[owner];
  else for (const holder of [found, found?.prototype]) delete holder?.[member];
}"""
TABLE_SCRIPT = "**/js/table-page.js"


def notice(phone):
    return phone.page.locator("#trouble p:visible")


def open_table(phone, player):
    """Without waiting for it to work."""
    phone.context.add_cookies(
        [{"name": "mandli_device", "value": player.token, "url": phone.origin}]
    )
    phone.page.goto(f"{phone.origin}/r/{player.code}/", wait_until="commit")


def test_both_games_run_without_any_newer_function(phone, gather):
    me = phone(reduced_motion="no-preference")
    me.page.add_init_script(REMOVE % json.dumps(newer_than_the_floor()))
    party = gather().start()
    sit_as(me, party.on_turn).take_turn()
    gone = "() => [globalThis.structuredClone, [].toSorted, navigator.wakeLock, navigator.vibrate]"
    assert me.page.evaluate(gone) == [None] * 4
    party.reach(1)
    party.finish()
    expect(me.page.locator("#result")).to_be_visible()
    me.become(gather(4, game="game-of-bluffs", mode="door").start().host)
    expect(me.page.locator("#controls button:visible").first).to_be_visible()
    expect(notice(me)).to_have_count(0)


@pytest.mark.parametrize(
    "removal",
    [
        "delete HTMLDialogElement.prototype.showModal",
        "const add = addEventListener; addEventListener = (a, b, c) => add(a, b, c === true)",
    ],
    ids=["iOS 15.3", "Chrome 89"],
)
def test_an_older_browser_is_told_so_in_its_language_before_joining(phone, gather, removal):
    me = phone(SMALL_PHONE, language="hi")
    me.page.add_init_script(removal)
    me.visit(f"/r/{gather().code}/")
    expect(notice(me)).to_contain_text("बहुत पुराना")
    me.page.locator("#trouble-close").tap()
    expect(notice(me)).to_have_count(0)


@pytest.mark.parametrize(
    "file", [TABLE_SCRIPT, "**/table-page/shared-*.js", "**/pages/table.css", "**/bluff/index.js"]
)
def test_a_file_that_does_not_arrive_is_explained(phone, gather, file):
    me = phone()
    me.page.route(file, lambda route: route.abort())
    open_table(me, gather().start().host)
    expect(notice(me)).to_contain_text("did not arrive")
    me.page.close()
    me.problems.clear()


def test_a_script_that_throws_is_explained_and_reloading_mends_it(phone, gather):
    me = phone(SMALL_PHONE)
    broken = {"body": "null.start()", "content_type": "text/javascript"}
    me.page.route(TABLE_SCRIPT, lambda route: route.fulfill(**broken), times=1)
    open_table(me, gather().host)
    expect(notice(me)).to_contain_text("stopped working")
    audit(me.page, "the notice")
    me.page.get_by_role("link", name="Reload").tap()
    me.wait_for_room()
    me.page.evaluate("""() => new Promise((done) => {
      setTimeout(() => { throw new Error("an extension's own fault"); });
      setTimeout(done);
    })""")
    expect(notice(me)).to_have_count(0)
    me.forgive("reading 'start'", "an extension's own fault")


def test_a_slow_script_is_explained_until_it_comes(phone, gather):
    me, held = phone(), []
    me.page.clock.install()
    me.page.route(TABLE_SCRIPT, lambda route: held.append(route))
    open_table(me, gather().host)
    me.page.wait_for_selector("#trouble", state="attached")
    me.page.clock.fast_forward(15_000)
    expect(notice(me)).to_contain_text("taking a long time")
    held[0].continue_()
    me.wait_for_room()
    expect(notice(me)).to_have_count(0)
