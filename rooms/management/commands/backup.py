from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser
from django.template.defaultfilters import filesizeformat

from rooms.management.base import OperatorCommand
from rooms.operating import backups, databases


class Command(OperatorCommand):
    help = "Save everything in one file. Safe while people are playing."
    # A backup taken before an upgrade must not itself be the upgrade.
    migrates_first = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "path",
            nargs="?",
            default=".",
            help="a file, or a folder for a dated file (default: the current folder)",
        )
        parser.add_argument("--overwrite", action="store_true", help="replace an existing file")

    def handle(self, *, path: str, overwrite: bool, **options: Any) -> None:
        destination = _destination(path, overwrite)
        contents = backups.write(destination)
        size = filesizeformat(destination.stat().st_size).replace("\xa0", " ")
        self.say(f"Backed up {contents} from {databases.describe(databases.own())}")
        self.say(f"to {destination} ({size}).")
        self.say("Keep it private: it holds every room's code and every hidden card.")


def _destination(typed: str, overwrite: bool) -> Path:
    path = Path(typed).expanduser().resolve()
    if path.is_dir():
        return backups.dated_path(path, "mandli")
    folder = path if typed.endswith(("/", "\\")) else path.parent
    if not folder.is_dir():
        raise CommandError(f"There is no folder {folder}.")
    in_use = databases.own().settings_dict["NAME"]
    if str(path) in (f"{in_use}{ending}" for ending in ("", "-wal", "-shm")):
        raise CommandError(f"{path} is the database itself. Choose another name.")
    if path.exists() and not path.is_file():
        raise CommandError(f"{path} is not an ordinary file. Choose another name.")
    if path.exists() and not overwrite:
        raise CommandError(f"{path} exists. Choose another name, or add --overwrite.")
    return path
