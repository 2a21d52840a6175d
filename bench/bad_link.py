"""How a round feels on a weak signal that sometimes dies. `slow_network` prints these rows."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Browser

from tests.support.browsers import Phone, chromium
from tests.support.players import Party
from tests.support.relay import WEAK_SIGNAL, Relay
from tests.support.servers import Server

RUNS = 5
VERY_SLOW = 3.0
"""Seconds in a round trip, on a link that is alive."""

# From the finger lifting until the frame that shows the pile grown has been drawn.
TIME_THE_TAP = """() => {
  window.moved = new Promise((resolve) => {
    addEventListener("pointerup", ({timeStamp}) => {
      const look = () => document.querySelector(".claim.pending")
        ? setTimeout(() => resolve(performance.now() - timeStamp))
        : requestAnimationFrame(look);
      requestAnimationFrame(look);
    }, {once: true});
  });
}"""


class Turn(NamedTuple):
    party: Party
    me: Phone
    relay: Relay


@contextmanager
def on_turn(browser: Browser, server: Server) -> Iterator[Turn]:
    """The opener's phone with a card picked, just after it has heard from the server."""
    with Party(server) as party, Relay(server) as relay:
        party.host.do("settings", turn_seconds=120)
        me = Phone(browser, relay.url, reduced_motion="no-preference")
        me.become(party.start().on_turn)
        me.page.locator(".stack-of:not([hidden])").first.tap()
        me.play_button.tap(trial=True)
        relay.round_trip = WEAK_SIGNAL
        party.host.do("settings", locked=True)
        me.page.wait_for_selector("body.locked")
        yield Turn(party, me, relay)
        me.context.close()


def until_cards_move(turn: Turn) -> float:
    turn.me.page.evaluate(TIME_THE_TAP)
    turn.me.play_button.tap()
    return float(turn.me.page.evaluate("moved"))


def until_a_lost_tap_lands(turn: Turn) -> float:
    """Until its own player sees that it has, which is the last to happen."""
    party, me, relay = turn
    relay.go_silent()
    start = time.monotonic()
    me.play_button.tap()
    party.reach(1)
    me.page.wait_for_function("() => !document.querySelector('.claim.pending')")
    waited = time.monotonic() - start
    time.sleep(2 * WEAK_SIGNAL)
    assert party.host.sync().round["seq"] == 1
    return waited


def until_an_idle_link_is_replaced(turn: Turn) -> float:
    """At worst: the link dies just after a message, and a move is missed."""
    party, me, relay = turn
    relay.go_silent()
    start = time.monotonic()
    party.move()
    me.page.wait_for_function("() => !document.querySelector('.claim.fresh')")
    return time.monotonic() - start


def drops_on_a_slow_link(turn: Turn, seconds: float = 30) -> int:
    turn.relay.round_trip = VERY_SLOW
    turn.me.page.evaluate(
        """() => {
          window.drops = 0;
          const notice = document.getElementById("link-state");
          new MutationObserver(() => drops++).observe(notice, {attributeFilter: ["hidden"]});
        }"""
    )
    turn.me.page.wait_for_timeout(seconds * 1000)
    return int(turn.me.page.evaluate("Math.ceil(drops / 2)"))


def rows(browser: Browser, server: Server) -> list[tuple[str, str, str]]:
    """What a player waits for, what was measured, and the target."""

    def measured(wait: Callable[[Turn], float], style: str) -> str:
        waits = []
        for _ in range(RUNS):
            with on_turn(browser, server) as turn:
                waits.append(wait(turn))
        median, worst = statistics.median(waits), max(waits)
        return f"{style.format(median)} (worst of {RUNS}: {style.format(worst)})"

    return [
        (
            "a tap on Play, until the cards move",
            measured(until_cards_move, "{:.0f} ms"),
            "under 100 ms",
        ),
        (
            "a tap made on a link that has silently died",
            "lands once, in " + measured(until_a_lost_tap_lands, "{:.1f} s"),
            "lands once, within 5 s",
        ),
        (
            "an idle dead link in a round, until replaced",
            measured(until_an_idle_link_is_replaced, "{:.1f} s"),
            "at most 7 s",
        ),
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, chromium() as browser:
        for row in rows(browser, server):
            print(" | ".join(row))
        with on_turn(browser, server) as turn:
            print(f"Drops in 30 s at {VERY_SLOW} s a round trip: {drops_on_a_slow_link(turn)}")


if __name__ == "__main__":
    main()
