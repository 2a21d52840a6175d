"""These tests run in a network namespace of their own, and are handed a `Studio` there."""

import pytest

from tests.support import voice_phones
from tests.support.namespace import namespace


@pytest.fixture(scope="package")
def studio():
    with namespace(voice_phones.studio) as run:
        yield run


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    pyfuncitem.funcargs["studio"](pyfuncitem.function)
    return True
