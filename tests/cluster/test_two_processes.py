"""One table's seats spread over two servers, which share PostgreSQL and Redis."""

import time

import pytest

from tests.support.players import Party, points_of
from tests.support.servers import Postgres, Redis, Server


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with Postgres() as postgres, Redis(folder / "redis") as redis:
        shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        with Server(folder / "one", **shared) as one, Server(folder / "two", **shared) as two:
            yield one, two


def test_a_round_is_played_across_both(servers):
    with Party(*servers, size=4) as party:
        assert points_of(party.start().finish()) == party.totals()


def test_redis_still_carries_messages_after_standing_idle(servers):
    with Party(*servers) as party:
        time.sleep(6)  # Past the five seconds at which RedisChannelLayer gives up.
        # A reaction is not stored, so it can only have come through Redis.
        party[0].send("react", reaction="bravo")
        assert party[1].next("reaction")["member"] == party[0].member
    assert not any("Traceback" in server.output for server in servers)
