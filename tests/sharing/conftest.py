"""These tests run in a network namespace of their own, and are handed a `Laptop` there."""

import pytest

from tests.support import laptop as laptops
from tests.support.namespace import namespace


@pytest.fixture(scope="module")
def laptop():
    with namespace(laptops.laptop, laptops.NAMES) as run:
        yield run


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    pyfuncitem.funcargs["laptop"](pyfuncitem.function)
    return True
