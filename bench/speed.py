"""Real rounds over real sockets, on Mandli and its rivals. See docs/performance.md."""

import argparse
import os
import platform
import resource
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Final

from bench.load import scenarios
from bench.load.contenders import TITLES, install_node_packages
from bench.load.report import print_table
from bench.load.trial import SEATS, Spoiled

SCENARIOS: Final = {
    "busy": scenarios.busy,
    "crowd": scenarios.crowd,
    "flat": scenarios.flat,
    "soak": scenarios.soak,
}
USUAL: Final = ("busy", "crowd", "flat")


def main() -> None:
    parser = _parser()
    arguments = vars(parser.parse_args())
    chosen = arguments.pop("scenarios") or USUAL
    if unknown := set(chosen) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    options = scenarios.Options(**arguments)
    _allow_open_files(max(1000, 10 * (options.tables or 0)) * SEATS + 1000)
    install_node_packages()

    node = subprocess.check_output(["node", "--version"], text=True).strip()
    print(
        f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, "
        f"Node.js {node}, load average {os.getloadavg()[0]:.1f}",
        flush=True,
    )
    began = time.monotonic()
    try:
        verdicts = [verdict for name in chosen for verdict in SCENARIOS[name](options)]
    except Spoiled as problem:
        sys.exit(f"The run failed. {problem}")
    if verdicts:
        rows = [[*verdict[:3], "met" if verdict.met else "MISSED"] for verdict in verdicts]
        print_table("Targets", ["", "measured", "target", ""], rows)
    print(f"Took {time.monotonic() - began:.0f} s.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/bench speed", description=__doc__)
    add = parser.add_argument
    add("scenarios", nargs="*", help=f"of {', '.join(SCENARIOS)} (default: all but soak)")
    add("--contenders", nargs="+", choices=TITLES, help="the servers to measure")
    add("--tables", type=_at_least(2, int), help="default: busy 50, crowd 1000, flat 50, soak 20")
    add("--seconds", type=_at_least(1, float), help="a window (default: busy 10, crowd 120)")
    add("--repeats", type=_at_least(1, int), default=3, help="for busy and flat (default: 3)")
    add("--long-round", type=_at_least(1, int), default=3000, metavar="MOVES", help="default: 3000")
    add("--soak-minutes", type=_at_least(0.1, float), default=30, help="default: 30")
    add(
        "--wrap",
        type=shlex.split,
        default=(),
        metavar="COMMAND",
        help="runs Mandli in place of `python`, such as 'python -m cProfile -o /tmp/mandli.prof'",
    )
    return parser


def _at_least(least: float, kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(typed: str) -> float:
        if not least <= kind(typed) < float("inf"):
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return kind(typed)

    return number


def _allow_open_files(wanted: int) -> None:
    """The servers and the load inherit the limit."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most != resource.RLIM_INFINITY:
        wanted = min(wanted, most)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


if __name__ == "__main__":
    main()
