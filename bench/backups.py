"""How long an automatic backup of a long history takes, and what it costs a table beside it."""

import tempfile
import time
from pathlib import Path

from bench.bystander import bystander
from bench.export import ROUNDS, fill
from tests.support.servers import Server
from tests.support.waiting import eventually


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, MANDLI_RATE_LIMITS="off")
        fill(server.data)

        def appears(pattern: str) -> Path:
            found: Path = eventually(
                lambda: next(server.data.glob(f"backups/{pattern}"), None), patience=60
            )
            return found

        with server:
            first = appears("daily-*")
            with bystander(server) as latencies:
                # The server makes another the next time it looks.
                first.unlink()
                appears(".mandli-*")
                began = time.perf_counter()
                packed = appears("daily-*").stat().st_size
                seconds = time.perf_counter() - began
        plain = (server.data / "mandli.sqlite3").stat().st_size
    print(f"{ROUNDS:,} rounds, {plain / 1e6:.0f} MB packed to {packed / 1e6:.0f}: {seconds:.1f} s")
    print(latencies)


if __name__ == "__main__":
    main()
