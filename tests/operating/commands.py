import io
import os
import subprocess
import sys

from django.core.management import call_command

from tests.support.servers import ROOT


def run(*arguments):
    """A command in this process, on the test database."""
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output, skip_checks=True)
    return output.getvalue()


def mandli(data, *arguments, fails=False, typed="", **environment):
    """A command as an operator runs it."""
    inherited = {name: value for name, value in os.environ.items() if "DJANGO" not in name}
    done = subprocess.run(
        [sys.executable, "manage.py", *map(str, arguments), "--data", data],
        cwd=ROOT,
        env=inherited | environment,
        input=typed,
        capture_output=True,
        text=True,
    )
    output = done.stdout + done.stderr
    assert (done.returncode != 0) == fails, output
    assert "Traceback" not in output, output
    return output
