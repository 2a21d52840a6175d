"""From one command to a whole evening with voice, and the same points at another address."""

import re

from playwright.sync_api import expect

from tests.browser.test_an_evening import scores
from tests.support.browsers import DESKTOP, Phone, chromium, finish_over_sockets, on_turn
from tests.support.voice_phones import NO_WEBRTC_PATH, SPY, SPY_ON_FALLBACK, hears_through_server
from tests.support.voice_sound import write_speech
from tests.support.waiting import PATIENCE

NAMES = ("Asha", "Bilal", "Chitra")
OUTSIDE = (
    # The stand-ins' names alone, so the STUN server's is never looked up.
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--ignore-certificate-errors",
)


def browser_with_a_mic(laptop):
    return chromium(
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={write_speech(laptop.folder / 'speech.wav', 1.2)}",
        *OUTSIDE,
    )


def far_away_phone(browser, link):
    phone = Phone(browser, link, permissions=["microphone"])
    phone.context.add_init_script(SPY + SPY_ON_FALLBACK + NO_WEBRTC_PATH)
    return phone


def who_is(phone, code):
    ask = "([url, ms]) => fetch(url, { signal: AbortSignal.timeout(ms) }).then((it) => it.json())"
    return phone.page.evaluate(ask, [f"/api/rooms/{code}/me", PATIENCE * 1000])


def gather(phones):
    host, *guests = phones
    code = host.create_room(NAMES[0], mode="door")
    expect(host.page.locator(".reach")).to_contain_text("works anywhere")
    invitation = host.page.locator("#link").input_value()
    assert invitation == f"{host.origin}/r/{code}/"
    for guest, name in zip(guests, NAMES[1:], strict=True):
        guest.join(code, name)
    return code


def tap_mics(phones):
    for phone in phones:
        phone.page.get_by_role("banner").get_by_role("button", name=re.compile("mic", re.I)).tap()


def talk(phones, code):
    members = [who_is(phone, code)["member"] for phone in phones]
    tap_mics(phones)
    for phone, own in zip(phones, members, strict=True):
        for other in set(members) - {own}:
            hears_through_server(phone.page, other)
        assert "connected" not in phone.page.evaluate(
            "spied.connections.map((it) => it.connectionState)"
        )


def play_a_round(server, code, phones, label="Deal"):
    """Each taps one turn through the tunnel, and sees the rest through it."""
    phones[0].deal(label)
    for _ in phones:
        on_turn(phones).take_turn()
    finish_over_sockets(server, code, phones)
    expect(phones[0].page.locator("#totals .gain")).to_have_count(3)
    return scores(phones[0], "totals")


def test_friends_with_no_webrtc_path_talk_play_and_return_at_another_address(laptop):
    laptop.install("tailscale")
    laptop.install("cloudflared")
    browser = laptop.stack.enter_context(browser_with_a_mic(laptop))
    first = laptop.serve("--share", "tailscale")
    asha, bilal, chitra = phones = [far_away_phone(browser, first.link()) for _ in NAMES]
    code = gather(phones)
    talk(phones, code)
    tap_mics(phones)  # Muted, which leaves the processor to the rest of the suite.
    points = play_a_round(first, code, phones)
    assert sorted(points.values()) == [10, 10, 20]
    members = [who_is(phone, code)["member"] for phone in phones]
    bilal.visit(f"/r/{code}/me/").tap("Get my key")
    key = bilal.page.locator("#key").inner_text()
    for phone in phones:
        phone.page.goto("about:blank")
    first.stop()

    second = laptop.serve("--share", "cloudflared")
    assert second.link() != asha.origin
    assert f"The address has changed: it was {asha.origin}/" in second.output
    for phone in phones:
        phone.origin = second.link()

    (listed,) = re.findall(r"^(\S+) .*founded by Asha", laptop.command("link"), re.MULTILINE)
    asha.page.goto(re.search(r"https://\S+", laptop.command("link", listed))[0])
    asha.tap("Sign in")
    asha.wait_for_room()

    bilal.visit("/").page.locator("#code").fill(key)
    bilal.tap("Join")

    chitra.visit(f"/r/{code}/").page.locator("#name").fill("chitra")
    chitra.tap("Join")
    chitra.tap("Yes, that is me")
    chitra.forgive("status of 409")  # The page that asked "Is that you?"
    asha.tap("It is them")

    for phone, member in zip(phones, members, strict=True):
        expect(phone.wait_for_room().page.locator("#totals li")).to_have_count(3)
        assert phone.page.url == f"{second.link()}/r/{code}/"
        assert who_is(phone, code)["member"] == member
        assert scores(phone, "totals") == points
        assert phone.problems == [], phone.problems
        phone.context.close()

    screen = Phone(browser, second.url, DESKTOP).visit(f"/r/{code}/screen/").wait_for_room()
    old_code = screen.page.locator(".qr").get_attribute("src")
    second.tunnel().kill()
    second.link(2)
    screen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(screen.page.locator(".qr")).not_to_have_attribute("src", old_code)
    expect(screen.page.locator(".reach")).to_contain_text("works anywhere")
    assert screen.problems == []
