from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandError, CommandParser
from django.db import DatabaseError

from rooms.management.base import OperatorCommand
from rooms.operating import backups, databases, restoring
from rooms.operating.backups import Contents
from rooms.operating.migrating import migrate


class Command(OperatorCommand):
    help = "Replace everything with a backup, after saving what is there. Safe while serving."
    # Not before the file has proved good.
    migrates_first = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", help="a file from `mandli backup`, or a copy of mandli.sqlite3")
        parser.add_argument(
            "--noinput",
            "--no-input",
            action="store_false",
            dest="interactive",
            help="do not ask before replacing",
        )

    def handle(self, *, path: str, interactive: bool, **options: Any) -> None:
        file = Path(path).expanduser()
        if not file.is_file():
            raise CommandError(f"There is no file {file}.")
        where = databases.describe(databases.own())
        with backups.opened(file) as backup:
            incoming, present = Contents.of(backup), _open_own_database(where)
            restoring.require_space(backup)
            if present.rooms or User.objects.exists():
                if interactive:
                    _confirm(f"Replace the {present} in {where} with the backup's {incoming}?")
                self.say(f"What was there is saved as {restoring.keep_what_is_there()}")
            try:
                restoring.replace_with(backup)
            except (DatabaseError, ValueError) as problem:
                raise CommandError(
                    f"{file} could not be restored ({problem}). Nothing was changed."
                ) from problem
        self.say(f"Restored {incoming} to {where}.")


def _open_own_database(where: str) -> Contents:
    try:
        migrate()
        return Contents.of(databases.own())
    except DatabaseError as problem:
        raise CommandError(
            f"Cannot use {where}: {problem}. If it is damaged, restore to a new data folder or "
            "an empty database."
        ) from problem


def _confirm(question: str) -> None:
    try:
        answer = input(f"{question} Type yes: ")
    except (EOFError, KeyboardInterrupt):
        answer = ""
    if answer.strip().lower() not in ("y", "yes"):
        raise CommandError("Nothing was changed. In a script, add --no-input.")
