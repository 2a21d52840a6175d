"""The real settings, with a throwaway data folder and nothing from the developer's shell."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("MANDLI_")]:
    del os.environ[name]
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ.pop("REDIS_URL", None)
os.environ["MANDLI_DATA"] = tempfile.mkdtemp(prefix="mandli-test-")
atexit.register(shutil.rmtree, os.environ["MANDLI_DATA"], ignore_errors=True)

from mandli_site.settings import *  # noqa: E402, F403
