"""Runs `tests/js/` under Node's test runner, so that pytest's verdict covers it."""

import shutil
import subprocess

import pytest

from tests.support.servers import ROOT

FILES = sorted((ROOT / "tests" / "js").glob("*.test.js"))


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node")
@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_the_unit_tests_pass(file):
    command = ["node", "--test", "--test-reporter=spec", file]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
