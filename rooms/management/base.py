from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import closing
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from rooms.operating import databases, storage
from rooms.operating.migrating import migrate


class OperatorCommand(BaseCommand):
    """Works on a new data folder, and reports a failing disk or database in a sentence."""

    migrates_first = True

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            if self.migrates_first:
                migrate()
            elif databases.own().vendor == "postgresql":
                with closing(databases.unpooled()) as trial:
                    trial.ensure_connection()
            return super().execute(*args, **options)
        except DatabaseError as problem:
            where = databases.describe(databases.own())
            raise CommandError(f"Cannot use {where}: {storage.explain(problem)}") from problem
        except BrokenPipeError:
            raise SystemExit(1) from None
        except OSError as problem:
            raise CommandError(problem) from problem

    def say(self, line: str) -> None:
        # A room's name may be in a script that the terminal lacks.
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write(line.encode(encoding, "replace").decode(encoding))


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not typed.isdecimal() or not least <= int(typed) <= most:
            raise ArgumentTypeError(f"give a whole number from {least} to {most}")
        return int(typed)

    return read
