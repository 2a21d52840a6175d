from contextlib import suppress

import redis

from tests.support.players import points_of
from tests.support.waiting import eventually

REDIS_PY_TIMEOUT = 5
"""A connection that hears nothing for so many seconds fails, in the default channel layer."""


def test_play_goes_on_without_redis_which_is_used_again_however_quiet_it_then_is(cluster):
    with cluster.party() as party:
        cluster.redis.kill()
        assert points_of(party.start().finish()) == party.totals()
        cluster.redis.start()

        def a_reaction_crosses():
            # It is not stored, so it can only have come through Redis.
            party[0].send("react", reaction="bravo")
            with suppress(TimeoutError):
                while party[1].receive(timeout=2)["type"] != "reaction":
                    pass
                return True

        eventually(a_reaction_crosses)
        with redis.Redis.from_url(cluster.redis.url) as client:

            def both_have_listened_long():
                ages = [int(each["age"]) for each in client.client_list("pubsub")]
                return len(ages) == 2 and min(ages) > REDIS_PY_TIMEOUT + 1

            eventually(both_have_listened_long, every=0.2)
        party[1].send("react", reaction="hurry")
        party[0].until(lambda it: it.heard[-1].get("reaction") == "hurry")
