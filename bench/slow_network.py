"""What a player waits for on a weak signal: arriving, and playing on a link that dies.

Round trips are counted by making each one so long that the time spent computing is a fraction
of one. The relay charges one for each new connection, and nothing for DNS, TLS or bandwidth.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from playwright.sync_api import Browser

from bench import bad_link
from tests.support import traffic
from tests.support.browsers import Phone, chromium
from tests.support.players import Party
from tests.support.relay import WEAK_SIGNAL, Relay
from tests.support.servers import Server

RUNS = 5
TYPING_MS = 3000
COUNTING_ROUND_TRIP = 3.0
# The heaviest room.
ROOM = {"mode": "door", "game": "game-of-bluffs"}


class Wait(NamedTuple):
    seconds: float
    requests: int


Arrival = Callable[[Phone, Relay, Party], Callable[[], None]]
"""Prepares a phone, and returns the step that is measured."""


def new_guest(phone: Phone, relay: Relay, party: Party) -> Callable[[], None]:
    relay.round_trip = WEAK_SIGNAL
    traffic.type_a_name(phone, party.code)
    phone.page.wait_for_timeout(TYPING_MS)

    def enter() -> None:
        phone.page.keyboard.press("Enter")
        traffic.wait_until_seated(phone)

    return enter


def returning(phone: Phone, relay: Relay, party: Party, cached: bool = True) -> Callable[[], None]:
    traffic.first_visit(phone, party)
    traffic.put_away(phone, relay)
    if not cached:
        phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")

    def open_link() -> None:
        phone.page.goto(f"{relay.url}/r/{party.code}/", wait_until="commit")
        traffic.wait_for_hand(phone)

    return open_link


def waited(browser: Browser, server: Server, arrival: Arrival, round_trip: float) -> Wait:
    with Party(server, **ROOM) as party, Relay(server) as relay:
        party.host.do("settings", turn_seconds=120)
        phone = Phone(browser, relay.url, language="hi", reduced_motion="no-preference")
        phone.context.set_default_timeout(30 * COUNTING_ROUND_TRIP * 1000)
        step = arrival(phone, relay, party)
        relay.round_trip = round_trip
        before, start = len(relay.requests), time.monotonic()
        step()
        wait = Wait(time.monotonic() - start, len(relay.requests) - before)
        phone.context.close()
    return wait


def measured(browser: Browser, server: Server, arrival: Arrival) -> str:
    counted = waited(browser, server, arrival, COUNTING_ROUND_TRIP).seconds / COUNTING_ROUND_TRIP
    waits = [waited(browser, server, arrival, WEAK_SIGNAL) for _ in range(RUNS)]
    requests = max(wait.requests for wait in waits)
    seconds = statistics.median(wait.seconds for wait in waits)
    return f"{counted:.1f} round trips, {requests} requests, {seconds:.1f} s"


def main() -> None:
    arrivals: list[tuple[str, Arrival, str]] = [
        ("a new guest, from Enter to seated", new_guest, "at most 6 round trips, 15 requests"),
        ("a returning player, from the link to their hand", returning, "at most 5 round trips"),
        ("the same with an empty cache", partial(returning, cached=False), "none"),
    ]
    print("| what a player waits for | measured | target |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        for what, arrival, target in arrivals:
            print(f"| {what} | {measured(browser, server, arrival)} | {target} |", flush=True)
        for row in bad_link.rows(browser, server):
            print(f"| {' | '.join(row)} |")


if __name__ == "__main__":
    main()
