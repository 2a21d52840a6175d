"""What a release let a program import and call, it still can."""

import inspect
import subprocess
import sys
from pkgutil import resolve_name

import pytest

from game.old_names import ALIASES
from tests.support.servers import ROOT

RELEASED = sorted(
    {
        line
        for listing in (ROOT / "tests" / "fixtures").glob("*.names.txt")
        for line in listing.read_text().splitlines()
    }
)
# These are offered through routes and messages. Their names must import, but may change shape.
INTERNAL = ("rooms.live", "rooms.web", "rooms.admin", "voice", "mandli_site")


def problem_with(name, *arguments):
    is_internal = name.startswith(INTERNAL)
    if is_internal and "." in name.partition(":")[2]:
        return None
    try:
        found = resolve_name(name)
    except (ImportError, AttributeError):
        return f"{name} is gone"
    if arguments and not is_internal:
        now = [each for each in inspect.signature(found).parameters if each != "self"]
        if [each for each in now if each in arguments] != list(arguments):
            return f"{name} took {arguments}, and now takes {now}"
    return None


def test_every_released_name_imports_and_keeps_its_arguments():
    assert "game.sitting:Sitting.take seat action step note" in RELEASED
    assert [problem for line in RELEASED if (problem := problem_with(*line.split()))] == []


def test_an_old_name_is_the_same_object_as_its_new_one():
    assert [old for old, new in ALIASES.items() if resolve_name(old) is not resolve_name(new)] == []


@pytest.mark.parametrize(
    "statement",
    [
        "from game.sitting import Sitting",
        "from game.bluff.state import Table",
        "from mandli_site import serve; serve.main",
        "import mandli_site.frames",
    ],
)
def test_an_old_name_can_be_a_programs_first_import(statement):
    subprocess.run([sys.executable, "-c", statement], cwd=ROOT, check=True)
