"""A host who never opens a terminal: a double click, an evening, and a move to other data."""

import os
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.test_an_evening import scores
from tests.sharing.test_two_evenings import NAMES, OUTSIDE, play_a_round, who_is
from tests.support.browsers import DESKTOP, Phone, chromium
from tests.support.servers import ROOT
from tests.support.waiting import eventually

LAUNCHER = ROOT / "Start Mandli.sh"


class Host:
    """Someone at the laptop. The launcher opens their browser, which `BROWSER` stands for."""

    def __init__(self, laptop, browser):
        self._laptop = laptop
        self._opened = laptop.folder / "opened"
        self._opened.touch()
        self.page = Phone(browser, "", DESKTOP).page
        self.environment = {
            "BROWSER": f"sh -c 'echo $0 >> {self._opened}' %s",
            "PATH": f"{laptop.folder / 'bin'}:{os.environ['PATH']}",
            "HOME": str(laptop.folder),
        }

    def double_click(self, data):
        server = self._laptop.server(command=[LAUNCHER], subcommand=(), **self.environment)
        server.data = self._laptop.folder / data
        self._laptop.stack.enter_context(server)
        self.page.goto(self.next_opened().replace("localhost", "127.0.0.1"))
        return server

    def next_opened(self):
        link = eventually(self._opened.read_text).strip()
        self._opened.write_text("")
        return link

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name).click()

    def share(self):
        self.click("Anywhere, at a lasting address")
        expect(self.page.get_by_text("Friends anywhere can reach Mandli")).to_be_visible()
        return self.page.locator("#link").input_value().rstrip("/")

    def stop(self, server):
        self.click("Stop Mandli")
        expect(self.page.get_by_text("Mandli has stopped")).to_be_visible()
        assert server.process.wait(30) == 0, server.output


def test_a_room_is_shared_read_while_off_and_moved_with_its_points(laptop):
    if shutil.which("uv", path=f"{os.environ['PATH']}:/opt/homebrew/bin:/usr/local/bin"):
        pytest.skip("needs a machine without uv, which would want the network")
    laptop.install("tailscale")
    browser = laptop.stack.enter_context(chromium(*OUTSIDE, build="chromium-headless-shell"))
    host = Host(laptop, browser)
    first = host.double_click("first")
    link = host.share()

    again = [LAUNCHER, "--host", "127.0.0.1", "--port", str(first.port), "--data", first.data]
    subprocess.run(again, env=host.environment, check=True, capture_output=True, timeout=60)
    assert host.next_opened() == first.desk()

    asha, bilal, chitra = phones = [Phone(browser, link) for _ in NAMES]
    code = asha.create_room(NAMES[0])
    bilal.join(code, NAMES[1])
    chitra.join(code, NAMES[2])
    points = play_a_round(first, code, phones)
    members = [who_is(phone, code)["member"] for phone in phones]
    chitra.visit(f"/r/{code}/me/").tap("Get my key")
    key = chitra.page.locator("#key").inner_text()
    chitra.context.close()
    asha.page.goto("about:blank")
    bilal.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    with host.page.expect_download() as download:
        host.click("Download everything", role="link")
    host.stop(first)

    bilal.visit(f"/r/{code}/")
    expect(bilal.page.get_by_role("heading", name="The host’s computer is off")).to_be_visible()
    kept = bilal.page.locator(".last-seen ol").first.locator("li").all_inner_texts()
    assert {name: int(n) for _, name, n in map(str.split, kept)} == points
    expect(bilal.page.get_by_text(re.compile(r"As of \w+day"))).to_be_visible()

    second = host.double_click("second")
    host.page.locator("#file").set_input_files(download.value.path())
    host.click("Restore from a file")
    expect(host.page.get_by_text("Restored, with all its points")).to_be_visible()
    assert host.share() == link

    chitra = phones[2] = Phone(browser, link).visit("/")
    chitra.page.locator("#code").fill(key)
    chitra.tap("Join")
    asha.visit(f"/r/{code}/")
    for phone, member in zip(phones, members, strict=True):  # Bilal's page comes back by itself.
        expect(phone.wait_for_room().page.locator("#totals li")).to_have_count(3)
        assert (who_is(phone, code)["member"], scores(phone, "totals")) == (member, points)
    assert play_a_round(second, code, phones, "Next round").total() == 2 * points.total()
    host.stop(second)
