"""The `mandli` command: `serve`, or any Django management command."""

import argparse
import gc
import os
import sys
from importlib.metadata import version
from typing import Final

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from mandli_site.server import collector, serve

HELP: Final = """\
usage: mandli COMMAND [--data DIR] [OPTIONS]

Play Bluff with friends on their phones.

  serve            start Mandli, and print its link and the desk's
  backup           save everything in one file
  restore          replace everything with a backup
  link             print a link that signs a member in
  createsuperuser  make a login for the admin
  check_totals     check every total against the rounds
  prune            delete the rooms that nobody played in
  demo             make a room with a history
  arena            let bots play one another

`mandli COMMAND --help` gives a command's options, and `mandli --version` the version.
Django's own commands work too: `mandli help --commands` lists them.\
"""


def main() -> None:
    gc.set_threshold(collector.YOUNG_THRESHOLD)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mandli_site.settings")
    _take_data_option()
    try:
        match sys.argv[1:]:
            # Not a management command: its options decide the settings, so they are read first.
            case ["serve", *arguments]:
                serve.main(arguments)
            case ["help", "serve"]:
                serve.main(["--help"])
            case [] | ["help" | "--help" | "-h"]:
                print(HELP)
            case ["--version" | "version"]:
                print(f"Mandli {version('mandli')}")
            case _:
                execute_from_command_line(sys.argv)
    except ImproperlyConfigured as problem:
        sys.exit(f"mandli: {problem}")


def _take_data_option() -> None:
    """`--data DIR` works with every command."""
    parser = argparse.ArgumentParser(prog="mandli", add_help=False, allow_abbrev=False)
    parser.add_argument("--data")
    options, sys.argv[1:] = parser.parse_known_args()
    if options.data:
        os.environ["MANDLI_DATA"] = options.data
