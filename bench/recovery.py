"""How soon a table on two processes plays on, once each kind of fault has ended."""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tests.support.cluster import Cluster, Regulars
from tests.support.servers import Service


def outage(seconds: float, *services: Service) -> None:
    for service in services:
        service.stop()
    time.sleep(seconds)
    for service in services:
        service.start()


def faults(cluster: Cluster) -> dict[str, Callable[[], None]]:
    """Each returns when its fault is over. A process that is left down is not needed for that."""
    one, two = cluster.servers

    def kill_both() -> None:
        one.kill()
        two.kill()
        one.start()

    return {
        "kill -9 of one process": one.kill,
        "kill -9 of both, and one restarted": kill_both,
        "SIGTERM of one process": two.stop,
        "Redis restarted": partial(outage, 0, cluster.redis),
        "Redis down for a minute": partial(outage, 60, cluster.redis),
        "PostgreSQL restarted": partial(outage, 0, cluster.postgres),
        "PostgreSQL down for 20 s": partial(outage, 20, cluster.postgres),
    }


def main() -> None:
    print("From the end of the fault until every seat has seen a new move (aim: under 5 s)")
    with tempfile.TemporaryDirectory() as folder, Cluster(Path(folder)) as cluster:
        for name, fault in faults(cluster).items():
            with Regulars(cluster) as table:
                fault()
                ended = time.monotonic()
                table.play_on()
                print(f"{time.monotonic() - ended:5.1f} s  {name}", flush=True)
                for server in cluster.servers:
                    if not server.is_ready():
                        server.start()


if __name__ == "__main__":
    main()
