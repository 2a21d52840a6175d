"""What a guest's first visit transfers, and how soon the join form works on slow 4G."""

import statistics
import tempfile
from itertools import product

from playwright.sync_api import Browser

from tests.support.browsers import Phone, chromium
from tests.support.players import Party
from tests.support.relay import Relay
from tests.support.servers import Server
from tests.support.traffic import first_visit

RUNS = 7
VISITS = tuple(product(("en", "hi-latn", "hi"), ("saath", "door"), ("bluff", "game-of-bluffs")))
# What Chrome's developer tools call Slow 4G. The delay is added to every request.
SLOW_4G = {"latency": 562.5, "downloadThroughput": 180_000, "uploadThroughput": 84_375}
CPU_SLOWDOWN = 4


def transferred(
    browser: Browser, server: Server, language: str, mode: str, game: str
) -> tuple[int, int]:
    with Party(server, mode=mode, game=game) as party, Relay(server) as relay:
        guest = Phone(browser, relay.url, language=language, reduced_motion="no-preference")
        first_visit(guest, party)
        guest.context.close()
    return sum(relay.received), sum(relay.sent)


def seconds_to_join_form(browser: Browser, server: Server, code: str) -> float:
    guest = Phone(browser, server.url)
    devtools = guest.context.new_cdp_session(guest.page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_4G})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    guest.visit(f"/r/{code}/")
    # The form is plain HTML, so it works as soon as it is painted.
    painted = guest.page.wait_for_function(
        "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
    ).json_value()
    guest.context.close()
    return float(painted) / 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        for visit in VISITS:
            down, up = transferred(browser, server, *visit)
            print(f"Link to table, {', '.join(visit)}: {down // 1000} kB in, {up // 1000} kB out")
        with Party(server) as party:
            times = [seconds_to_join_form(browser, server, party.code) for _ in range(RUNS)]
    median, worst = statistics.median(times), max(times)
    print(f"Link to join form on slow 4G: median {median:.2f} s, worst {worst:.2f} s of {RUNS}")


if __name__ == "__main__":
    main()
