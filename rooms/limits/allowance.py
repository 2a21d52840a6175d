"""How much of a process's time each network address may use.

Work on a thread is measured. Work on the event loop is mixed with everyone else's, so it has a
price. An address that has used its allowance waits its turn, and nobody else does.
"""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Final, Literal, TypeAlias

from django.conf import settings

from game.refusal import Refusal

Use: TypeAlias = Literal["play", "voice"]
"""Each has its own allowance, because the game never waits on voice."""

# In seconds. A move and a deal are priced by the disk that they fill, which costs more than
# their work: the default allowance then buys under 50 MB an hour.
FRAME: Final = 0.00005
MESSAGE: Final = 0.0002
REQUEST: Final = 0.0005
PAGE: Final = 0.006
MOVE: Final = 0.002
CHANGE: Final = 0.002
SOCKET: Final = 0.005
DEAL: Final = 0.08

SAVED_SECONDS: Final = 120
"""A quiet address saves up this long, for when a whole party arrives."""
LONGEST_WAIT_SECONDS: Final = 10
ROOMS_OF_SOCKETS: Final = 4


class Allowance:
    def __init__(self) -> None:
        self.sockets = 0
        self._paid_until = float("-inf")
        self._lock = threading.Lock()

    @property
    def wait(self) -> float:
        return self._paid_until - time.monotonic()

    def charge(self, seconds: float) -> None:
        earned_in = seconds * 3600 / settings.MANDLI_LIMITS["work"]
        with self._lock:
            self._paid_until = max(self._paid_until, time.monotonic() - SAVED_SECONDS) + earned_in


payer: Final[ContextVar[Allowance | None]] = ContextVar("payer", default=None)
"""Whose work this task or thread is doing."""

_in_use: Final[dict[tuple[str, Use], Allowance]] = {}


def of(address: str, use: Use = "play") -> Allowance | None:
    """Call it on the event loop."""
    if not settings.MANDLI_RATE_LIMITS:
        return None
    key = network_of(address), use
    if key not in _in_use:
        _in_use[key] = Allowance()
        asyncio.get_running_loop().call_later(SAVED_SECONDS, _forget_once_whole, key)
    return _in_use[key]


def network_of(address: str) -> str:
    """One subscriber has a whole /64 to pick addresses from."""
    with suppress(ValueError):
        if isinstance(parsed := ip_address(address), IPv6Address):
            return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
    return address


@contextmanager
def paid_by(allowance: Allowance | None) -> Iterator[None]:
    token = payer.set(allowance)
    try:
        yield
    finally:
        payer.reset(token)


def charge(seconds: float) -> None:
    if allowance := payer.get():
        allowance.charge(seconds)


async def spend(seconds: float) -> None:
    """Wait behind what the payer has asked for already. Hold no lock meanwhile."""
    if (allowance := payer.get()) is None:
        return
    if (wait := allowance.wait) > LONGEST_WAIT_SECONDS:
        # Refused at once, a loop would only ask the faster.
        await asyncio.sleep(LONGEST_WAIT_SECONDS)
        raise Refusal(
            "rate_limited", "This network is keeping the server too busy. Try again in a minute."
        )
    allowance.charge(seconds)
    if wait > 0:
        await asyncio.sleep(wait)


@contextmanager
def measured() -> Iterator[None]:
    """Charge for the time that this thread computes inside."""
    began = time.thread_time()
    try:
        yield
    finally:
        charge(time.thread_time() - began)


@contextmanager
def holding_a_socket() -> Iterator[None]:
    """An idle socket sends nothing to charge for, and still takes memory and pings."""
    allowance = payer.get() or Allowance()
    if allowance.sockets >= ROOMS_OF_SOCKETS * settings.MANDLI_LIMITS["sockets"]:
        raise Refusal("too_many_sockets", "This network has too many tabs open. Close some.")
    allowance.sockets += 1
    try:
        yield
    finally:
        allowance.sockets -= 1


def _forget_once_whole(key: tuple[str, Use]) -> None:
    if _in_use[key].sockets or _in_use[key].wait > -SAVED_SECONDS:
        asyncio.get_running_loop().call_later(SAVED_SECONDS, _forget_once_whole, key)
    else:
        del _in_use[key]
