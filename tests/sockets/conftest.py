import pytest

from tests.support.players import Party


@pytest.fixture
def party(server):
    with Party(server) as three:
        yield three
