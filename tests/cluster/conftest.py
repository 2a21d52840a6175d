import pytest

from tests.support.cluster import Cluster
from tests.support.players import Party


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture
def a_turn_runs_out(daphne):
    """Wait for the shortest turn to time out on a healthy server. Any dealt earlier is overdue."""

    def wait():
        with Party(daphne) as witnesses:
            witnesses.host.do("settings", turn_seconds=5)
            assert witnesses.start().on_turn.next("round")["events"][0]["timed_out"]

    return wait
