"""What can be checked of Windows and Macs without a network. `scripts/wheels` does the rest."""

import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.servers import ROOT, program


def test_a_checkout_on_windows_keeps_each_scripts_line_endings(tmp_path):
    (tmp_path / ".gitattributes").write_bytes((ROOT / ".gitattributes").read_bytes())
    scripts = ("serve", "serve.cmd")
    for name in scripts:
        (tmp_path / name).write_bytes(b"line\n")
    for words in ("init", "add .", "checkout-index --all --prefix=out/"):
        command = [program("git"), "-c", "core.autocrlf=true", *words.split()]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert [(tmp_path / "out" / name).read_bytes() for name in scripts] == [b"line\n", b"line\r\n"]


@pytest.mark.parametrize("python", ["3.11", "3.15"])
@pytest.mark.parametrize(
    ("system", "machine"),
    [("win32", "AMD64"), ("darwin", "x86_64"), ("darwin", "arm64"), ("linux", "aarch64")],
)
def test_each_system_gets_one_pin_for_each_dependency_within_its_range(system, machine, python):
    target = {"sys_platform": system, "platform_machine": machine, "python_version": python}

    def applying(lines):
        parsed = (Requirement(line) for line in lines if not line.startswith("#"))
        return [each for each in parsed if not each.marker or each.marker.evaluate(target)]

    pins = applying((ROOT / "constraints.txt").read_text().splitlines())
    versions = {canonicalize_name(pin.name): str(pin.specifier).lstrip("=") for pin in pins}
    assert len(versions) == len(pins)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for wanted in applying(project["dependencies"]):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier, wanted
