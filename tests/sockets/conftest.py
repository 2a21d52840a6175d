import pytest

from tests.support.players import Party


@pytest.fixture(params=["daphne", "uvicorn"])
def server(request):
    running = request.getfixturevalue(request.param)
    logged_before = len(running.output)
    yield running
    assert "Traceback" not in running.output[logged_before:]


@pytest.fixture
def party(server):
    with Party(server) as three:
        yield three
