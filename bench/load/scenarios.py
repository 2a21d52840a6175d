"""Each scenario prints its figures and yields a verdict on each of its targets."""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import median
from typing import Final, NamedTuple

from bench.load.contenders import MANDLIS, TITLES
from bench.load.report import Verdict, print_table, progress
from bench.load.trial import SEATS, Played, Trial, trial
from tests.support.waiting import eventually

WARM_UP_SECONDS: Final = 2
BUSY_TURNS: Final = 5
TIMES_LAST_RELEASE: Final = 0.9
CROWD_GAP: Final = 4
CROWD_P99: Final = 100
CROWD_KILOBYTES: Final = 60
FLAT_WITHIN: Final = 1.25
LONG_ROUND_TABLES: Final = 3
FEWEST_MOVES_TIMED: Final = 450
SOAK_SAMPLES: Final = 120
LEVEL_MEMORY: Final = 1.02
LEVEL_TASKS: Final = 1.10


@dataclass(frozen=True)
class Options:
    """What is None is left to the scenario."""

    contenders: Sequence[str] | None
    tables: int | None
    seconds: float | None
    repeats: int
    long_round: int
    soak_minutes: float
    wrap: Sequence[str]

    def mandlis(self, *usual: str) -> list[str]:
        return [name for name in self.contenders or usual if name in MANDLIS]


def busy(options: Options) -> Iterator[Verdict]:
    tables, seconds = options.tables or 50, options.seconds or 10
    names = options.contenders or list(TITLES)
    runs = [_busy_run(names, tables, seconds, options.wrap) for _ in range(options.repeats)]
    rows = []
    for name in names:
        rates = sorted(run[name].rate for run in runs)
        turns = [turn for run in runs for turn in run[name].turns]
        rows.append(
            [
                TITLES[name],
                f"{median(rates):.0f}",
                f"{rates[0]:.0f} to {rates[-1]:.0f}",
                f"{median(turn.moves / turn.seconds for turn in turns):.0f}",
                *_waits(*turns),
                f"{median(run[name].kilobytes for run in runs):.0f}",
            ]
        )
    print_table(
        f"{tables} tables flat out: medians of {options.repeats} runs of {seconds:g} s",
        ["server", "moves a CPU second", "range", "moves a second", *_WAITS, "kB a socket"],
        rows,
    )
    for other, least in (("release", TIMES_LAST_RELEASE), ("boardgame", 0)):
        if "daphne" in names and other in names:
            ratios = sorted(run["daphne"].rate / run[other].rate for run in runs)
            what = f"{TITLES['daphne']}: moves a CPU second, against {TITLES[other]}"
            measured = f"{median(ratios):.2f}× ({ratios[0]:.2f} to {ratios[-1]:.2f})"
            aim = f"at least {least}×" if least else "none"
            yield Verdict(what, measured, aim, median(ratios) >= least)


class _Showing(NamedTuple):
    kilobytes: float
    turns: list[Played]

    @property
    def rate(self) -> float:
        return sum(turn.moves for turn in self.turns) / sum(turn.cpu_seconds for turn in self.turns)


def _busy_run(
    names: Sequence[str], tables: int, seconds: float, wrap: Sequence[str]
) -> dict[str, _Showing]:
    """The servers take short turns: a shared machine's speed can halve within a minute."""
    with ExitStack() as stack:
        loads = {name: stack.enter_context(trial(name, wrap)) for name in names}
        showings = {}
        for name, load in loads.items():
            load.seat(tables)
            showings[name] = _Showing(load.kilobytes_a_socket(), [])
            load.order("stagger")
            load.order("rush", seconds=WARM_UP_SECONDS)
        for name in list(names) * BUSY_TURNS:
            showings[name].turns.append(loads[name].order("rush", seconds=seconds / BUSY_TURNS))
    for name, showing in showings.items():
        rates = " ".join(f"{turn.moves_per_cpu_second:.0f}" for turn in showing.turns)
        progress(f"{TITLES[name]}: {rates} moves a CPU second")
    return showings


def crowd(options: Options) -> Iterator[Verdict]:
    # Two minutes, so that a long pause of the collector's would be likely to fall inside.
    tables, laps = options.tables or 1000, math.ceil((options.seconds or 120) / CROWD_GAP)
    rows = []
    for name in options.contenders or ("daphne",):
        progress(f"{TITLES[name]}: seating {tables} tables")
        with trial(name, options.wrap) as load:
            load.seat(tables)
            load.order("stagger")
            played = load.order("pace", laps=laps, gap=CROWD_GAP)
            size = load.kilobytes_a_socket()
        counts = [str(played.moves), str(played.rounds)]
        core = f"{played.cpu_seconds / played.seconds:.0%}"
        rows.append([TITLES[name], *counts, core, *_waits(played), f"{size:.0f}"])
        if name in MANDLIS:
            what, p99 = f"{TITLES[name]}: {tables} tables", played.p99
            yield Verdict(f"{what}, p99", f"{p99:.1f} ms", f"under {CROWD_P99} ms", p99 < CROWD_P99)
            most = f"at most {CROWD_KILOBYTES} kB"
            yield Verdict(f"{what}, a socket", f"{size:.1f} kB", most, size <= CROWD_KILOBYTES)
    print_table(
        f"{tables} tables, {tables * SEATS} sockets, {laps} moves each, {CROWD_GAP} s apart",
        ["server", "moves", "rounds ended", "of one core", *_WAITS, "kB a socket"],
        rows,
    )


def flat(options: Options) -> Iterator[Verdict]:
    tables = options.tables or 50
    for name in options.mandlis("daphne"):
        progress(f"{TITLES[name]}: seating {tables} and {tables * 10} tables")
        with trial(name, options.wrap) as few, trial(name, options.wrap) as many:
            many.seat(tables * 10)
            few.seat(tables)
            what = f"{TITLES[name]}: CPU a move, {tables * 10} tables against {tables}"
            yield _compared(what, few, many, options.repeats, tables)

        progress(f"{TITLES[name]}: playing {options.long_round} moves into a round")
        with trial(name, options.wrap) as early, trial(name, options.wrap) as late:
            late.seat(LONG_ROUND_TABLES)
            moves = options.long_round * LONG_ROUND_TABLES
            late.order("drag_on", moves=moves, at_once=LONG_ROUND_TABLES)
            early.seat(LONG_ROUND_TABLES)
            what = f"{TITLES[name]}: CPU a move, after move {options.long_round} against early"
            yield _compared(what, early, late, options.repeats, LONG_ROUND_TABLES)


def _compared(what: str, light: Trial, heavy: Trial, repeats: int, at_once: int) -> Verdict:
    """The two take turns, so that a change in the machine's speed falls on both.

    Both have as many moves in flight: more would share commits, which could hide a cost.
    """
    moves = max(FEWEST_MOVES_TIMED, 30 * at_once)

    def milliseconds(load: Trial) -> float:
        return 1000 / load.order("drag_on", moves=moves, at_once=at_once).moves_per_cpu_second

    pairs = [(milliseconds(light), milliseconds(heavy)) for _ in range(repeats)]
    before, after = map(median, zip(*pairs, strict=True))
    measured = f"{after / before:.2f}× ({after:.2f} ms, {before:.2f} ms)"
    return Verdict(what, measured, f"at most {FLAT_WITHIN}×", after / before <= FLAT_WITHIN)


class _Sample(NamedTuple):
    megabytes: float
    tasks: float
    sockets: float
    tables: float


def soak(options: Options) -> Iterator[Verdict]:
    for name in options.mandlis("daphne"):
        with trial(name, options.wrap) as load:
            yield from _soak(TITLES[name], load, options.tables or 20, options.soak_minutes)


def _soak(title: str, load: Trial, rooms: int, minutes: float) -> Iterator[Verdict]:
    # The first socket starts tasks that stay.
    load.order("churn", count=1, seconds=1, gap=0)
    before = _once_empty(load)
    samples: list[_Sample] = []
    with ThreadPoolExecutor(1) as background:
        churn = background.submit(load.order, "churn", count=rooms, seconds=minutes * 60, gap=0.1)
        while not wait([churn], timeout=minutes * 60 / SOAK_SAMPLES).done:
            samples.append(_sample(load))
            if len(samples) % 10 == 0:
                progress(f"{title}: {samples[-1].megabytes:.1f} MB, {samples[-1].tasks:.0f} tasks")
    played, after = churn.result(), _once_empty(load)

    third = len(samples) // 3
    first, middle, last = (
        _Sample(*map(median, zip(*samples[start : start + third], strict=True)))
        for start in (0, third, 2 * third)
    )
    stages = {"before": before, "first third": first, "middle third": middle, "last third": last}
    print_table(
        f"{title}: {rooms} rooms at a time for {minutes:g} minutes, "
        f"{played.moves} moves, {played.rounds} rounds ended (medians)",
        ["", "MB", "tasks", "sockets", "tables"],
        [
            [stage, f"{sample.megabytes:.1f}", *(f"{count:.0f}" for count in sample[1:])]
            for stage, sample in (stages | {"after": after}).items()
        ],
    )
    for what, growth, most in (
        ("memory", last.megabytes / middle.megabytes, LEVEL_MEMORY),
        ("tasks", last.tasks / middle.tasks, LEVEL_TASKS),
    ):
        label = f"{title}: {what}, last third of {minutes:g} minutes against middle"
        yield Verdict(label, f"{growth:.2f}×", f"at most {most}×", growth <= most)
    yield Verdict(
        f"{title}: tasks once everyone has left",
        f"{after.tasks:.0f}",
        f"at most {before.tasks:.0f}, as before",
        after.tasks <= before.tasks,
    )


def _sample(load: Trial) -> _Sample:
    gauges = load.contender.gauges()
    counts = (gauges[f"mandli_{name}"] for name in ("tasks", "sockets", "tables"))
    return _Sample(load.contender.memory() / 1e6, *counts)


def _once_empty(load: Trial) -> _Sample:
    eventually(lambda: _sample(load)[2:] == (0, 0), "every socket and table to be let go")
    # Finished tasks take a moment to be cleared away.
    return min((_sample(load) for _ in range(20)), key=lambda sample: sample.tasks)


_WAITS: Final = ("p50 ms", "p99 ms")


def _waits(*runs: Played) -> list[str]:
    return [f"{median(run.p50 for run in runs):.1f}", f"{median(run.p99 for run in runs):.1f}"]
