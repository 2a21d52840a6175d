import pytest

from tests.support.players import Party
from tests.support.voice_sockets import Caller


@pytest.fixture
def party(server):
    with Party(server, mode="door") as three:
        yield three


@pytest.fixture
def dial():
    """Opens voice sockets, and closes them afterwards."""
    opened = []

    def open_line(player, server=None):
        opened.append(Caller(player, server))
        return opened[-1]

    yield open_line
    for caller in opened:
        caller.close()
