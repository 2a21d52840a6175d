"""Remake the README's screenshots, the app icons and the picture that links unfurl with."""

import io
import tempfile

from PIL import Image
from playwright.sync_api import Browser

from tests.support.browsers import Phone, chromium
from tests.support.players import Party
from tests.support.servers import ROOT, Server

IMAGES = ROOT / "static" / "img"
SCREENSHOTS = ROOT / "docs" / "screenshots"
NIGHT = "#2a0f1c"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        _icons(browser)
        _invitation(browser)
        with Server(folder, MANDLI_PUBLIC_URL="https://cards.example.org") as server:
            _screenshots(browser, server)


def _draw(browser: Browser, width: int, height: int, body: str) -> Image.Image:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.route(
        "**/*.svg", lambda route: route.fulfill(path=IMAGES / route.request.url.split("/")[-1])
    )
    page.set_content(
        f'<base href="http://127.0.0.1/"><body style="margin:0;height:100vh;background:{NIGHT};'
        f'display:grid;place-content:center;justify-items:center">{body}',
        wait_until="networkidle",
    )
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def _icons(browser: Browser) -> None:
    for size in (192, 512):
        # Inside the circle that launchers crop to.
        icon = _draw(browser, size, size, f'<img src="logo.svg" width="{size * 0.74}">')
        icon.quantize(32).save(IMAGES / f"icon-{size}.png", optimize=True)


def _invitation(browser: Browser) -> None:
    # Everything is in the middle square, which is all that a small preview shows.
    body = (
        '<div style="position:fixed;inset:0;z-index:-1;'
        "background:url(toran.svg) repeat-x top/200px,"
        'url(rangoli.svg) no-repeat center 90px/760px,radial-gradient(#11706a,#083f3c)"></div>'
        '<img src="fan.svg" width="480" style="margin-top:60px">'
        '<b style="font:700 130px/1.1 Noto Serif,serif;color:#ffd470">Mandli</b>'
        '<span style="font:600 44px Noto Serif,serif;color:#fffaf0">Teen Badshah. Sach mein?</span>'
    )
    _draw(browser, 1200, 630, body).save(IMAGES / "invitation.jpg", quality=82, optimize=True)


def _screenshots(browser: Browser, server: Server) -> None:
    SCREENSHOTS.mkdir(exist_ok=True)
    size = {"width": 390, "height": 760}

    def save(name: str, phone: Phone, ready: str) -> None:
        phone.page.wait_for_selector(ready)
        picture = Image.open(io.BytesIO(phone.page.screenshot()))
        picture.save(SCREENSHOTS / f"{name}.webp", quality=88)

    with Party(server, size=5) as party:
        dark = Phone(browser, server.url, size, color_scheme="dark", device_scale_factor=2)
        hindi = Phone(browser, server.url, size, language="hi", device_scale_factor=2)
        save("lobby", dark.become(party[0]), "#people")
        party.start()
        while party.on_turn is not party[4]:
            party.move("play", cards=party.on_turn.round["hand"][:1], rank="K")
        party.move("play", cards=party[4].round["hand"][1::3][:3], rank="K")
        dark.page.wait_for_selector(".my-turn")
        dark.stack(party[0].round["hand"][-1][:-1]).tap()
        save("table", dark, ".picked button")
        party.move("call")
        save("showdown", hindi.become(party[2]), ".showdown")
        party.finish()
        save("result", dark, "#result")


if __name__ == "__main__":
    main()
