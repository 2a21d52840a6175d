"""The `mandli` command: `serve`, or any Django management command."""

import argparse
import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from mandli_site.server import serve


def main() -> None:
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
                print("To play, run `mandli serve`. The other commands are Django's.")
                execute_from_command_line(sys.argv)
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
