"""What can go wrong with a cluster. Each fault returns once it is over."""

import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import TypeAlias

import psutil

from tests.support.cluster import Cluster
from tests.support.servers import Service

Fault: TypeAlias = Callable[[float], None]
"""Takes how many seconds it lasts."""


def faults(cluster: Cluster) -> list[tuple[str, Fault]]:
    one, two = cluster.servers
    victims: list[tuple[str, list[Service]]] = [
        ("one server", [one]),
        ("one server", [two]),
        ("both servers", [one, two]),
        ("Redis", [cluster.redis]),
        ("PostgreSQL", [cluster.postgres]),
    ]
    return [
        (f"{way.__name__} {name}", partial(way, services))
        for name, services in victims
        for way in (kill, freeze, restart)
    ]


def kill(services: list[Service], seconds: float) -> None:
    for service in services:
        # Frozen first, so that PostgreSQL starts no new child meanwhile.
        with service.frozen():
            children = psutil.Process(service.pid).children(recursive=True)
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            service.kill()
        psutil.wait_procs(children, timeout=10)
    _start_after(seconds / 3, services)


def freeze(services: list[Service], seconds: float) -> None:
    with ExitStack() as thaw:
        for service in services:
            thaw.enter_context(service.frozen())
        time.sleep(seconds)


def restart(services: list[Service], seconds: float) -> None:
    for service in services:
        service.stop()
    _start_after(seconds / 3, services)


def _start_after(seconds: float, services: list[Service]) -> None:
    time.sleep(seconds)
    for service in services:
        service.launch()
    for service in services:
        service.wait_until_ready()
