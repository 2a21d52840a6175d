"""Figures as Markdown tables, ready for the docs."""

import sys
from collections.abc import Sequence
from typing import NamedTuple


class Verdict(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool


def progress(line: str) -> None:
    print(f"  {line}", file=sys.stderr, flush=True)


def print_table(title: str, heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    print(f"\n{title}\n")
    for row in (heads, ["-" * width for width in widths], *rows):
        print("|", " | ".join(map(str.ljust, row, widths)), "|", flush=True)
    print()
