"""Real Chromium at phone size, and the taps that a player makes."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.support.players import Player, play_on
from tests.support.servers import program
from tests.support.waiting import PATIENCE, eventually

SMALL_PHONE = {"width": 320, "height": 568}
PHONE = {"width": 390, "height": 844}
LANDSCAPE = {"width": 844, "height": 390}
DESKTOP = {"width": 1280, "height": 800}
TELEVISION = {"width": 1280, "height": 720}

# The address bar's hidden pages cost more CPU than a phone's whole visit. This list takes the
# place of Playwright's own, so it also has what matters of that.
UNWANTED = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "PreloadTopChromeWebUI"),
    *("SpareRendererForSitePerProcess", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"),
    *("PaintHolding", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"),
    # With this, closing a page or its context during a reload can hang (Chromium bug 536385539).
    "RenderDocument",
)

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium(*flags, build="chromium"):
    path = program(build)
    # lan.test stands for a laptop on a home network: loopback, but not a secure context.
    rules = "MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    switches = [f"--host-resolver-rules={rules}", f"--disable-features={','.join(UNWANTED)}"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=[*switches, "--disable-quic", *flags]
        )
        yield browser
        browser.close()


@contextmanager
def put_away(phones):
    """Sockets play faster than several pages can draw."""
    addresses = [each.page.url for each in phones]
    for each in phones:
        each.page.goto("about:blank")
    yield
    for each, address in zip(phones, addresses, strict=True):
        each.page.goto(address)


def on_turn(phones):
    return eventually(lambda: next((each for each in phones if each.is_on_turn()), None))


def finish_over_sockets(server, code, phones):
    """Shed the rest of these phones' cards, which costs a tenth of tapping them."""
    people = [each.as_program(server, code) for each in phones]
    play_on(*people)
    for each in people:
        each.close()


class Phone:
    """One person's browser."""

    def __init__(self, browser, origin, viewport=PHONE, language=None, **options):
        self.origin = origin
        self.problems = []
        defaults = {"has_touch": True, "reduced_motion": "reduce", "locale": "en-IN"}
        self.context = browser.new_context(viewport=viewport, **defaults | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.on("weberror", lambda event: self.problems.append(event.error.stack))
        self.context.on("console", self._note)
        self.page = self.context.new_page()
        if language:
            self._set_cookie("mandli_language", language)

    def visit(self, path):
        self.page.goto(self.origin + path)
        return self

    def create_room(self, name, *, mode="saath", room_name=None):
        page = self.visit("/").page
        page.locator("#name").fill(name)
        page.locator(f"[name=mode][value={mode}]").check()
        if room_name:
            page.locator("#more summary").tap()
            page.locator("#room-name").fill(room_name)
        self.tap("Create a room")
        self.wait_for_room()
        return self.page.url.split("/")[-2]

    def join(self, code, name, *, watch=False):
        self.visit(f"/r/{code}/")
        self.page.locator("#name").fill(name)
        if watch:
            self.tap("Just watch")
        else:
            self.page.keyboard.press("Enter")
        return self.wait_for_room()

    def become(self, player):
        """Open the room as a member that a program made, so that either can act for them."""
        self._set_cookie("mandli_device", player.token)
        return self.visit(f"/r/{player.code}/").wait_for_room()

    def as_program(self, server, code):
        """This browser's member, over a socket of the test's own."""
        token = next(it["value"] for it in self.context.cookies() if it["name"] == "mandli_device")
        return Player(server, code, "", None, token).connect()

    def wait_for_room(self):
        self.page.wait_for_selector("body[data-screen]")
        return self

    def open_sheet(self, name):
        """By the button that the screen has for it, after closing any other."""
        self.close_sheet()
        self.page.locator(f'[data-opens="{name}"]:visible').click()
        return self.page

    def close_sheet(self):
        self.page.keyboard.press("Escape")

    def open_settings(self):
        """The host's sheet, or for anyone else the rules in force."""
        return self.open_sheet("table-sheet")

    def deal(self, label="Deal"):
        self.close_sheet()
        self.tap(label)

    def copy_link(self):
        self.open_sheet("invite-sheet")
        self.tap("Copy link")
        return self.page.locator("#link").input_value()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).tap()

    def stack(self, rank):
        return self.page.locator(f'.stack-of[data-rank="{rank}"]')

    @property
    def play_button(self):
        return self.page.locator(".moves .primary")

    @property
    def picked(self):
        return self.page.locator(".picked button")

    def hand(self):
        """The cards that the page holds, stack by stack."""
        contents = self.page.locator(".stack-of:not([hidden])").evaluate_all(
            "stacks => stacks.map((stack) => stack.dataset.content.split('/')[0])"
        )
        return [card for content in contents for card in content.split(",")]

    def is_on_turn(self):
        return self.page.locator(".my-turn").is_visible()

    def take_turn(self):
        """Shed four cards by tapping, or let last cards go."""
        if "Last cards" in self.page.locator(".status").inner_text():
            self.tap("Pass")
        else:
            for card in self.hand()[:4]:
                self.stack(card[:-1]).tap()
            self.play_button.tap()
        expect(self.page.locator(".my-turn")).to_be_hidden()

    def forgive(self, *expected):
        """Drop the browser's own complaints about a fault that the test caused."""
        self.problems = [each for each in self.problems if not any(it in each for it in expected)]

    def _set_cookie(self, name, value):
        self.context.add_cookies([{"name": name, "value": value, "url": self.origin}])

    def _note(self, message):
        # Pages ask whether they still belong to a room, and Chromium reports each "no".
        is_asking = re.search(r"/api/rooms/\w+/me$", message.location["url"])
        if message.type in ("error", "warning") and not is_asking:
            self.problems.append(message.text)
