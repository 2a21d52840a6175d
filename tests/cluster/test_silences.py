import time

from tests.support.players import points_of
from tests.support.waiting import eventually


def test_redis_is_down_for_a_minute_and_sockets_stand_idle_for_two(cluster):
    """Both at once, because both are waiting. Meanwhile every hint is lost."""
    with cluster.party() as idle, cluster.party() as playing:
        began = time.monotonic()
        playing.start()
        cluster.redis.kill()
        while time.monotonic() < began + 60:
            playing.start() if playing.host.round["over"] else playing.move()
        cluster.redis.start()

        def a_reaction_crosses():
            # It is not stored, so it can only have come through Redis.
            playing[0].do("react", reaction="bravo")
            time.sleep(2)
            return any(each["type"] == "reaction" for each in playing[1].sync().heard)

        eventually(a_reaction_crosses)
        time.sleep(max(0, began + 120 - time.monotonic()))
        idle[1].send("react", reaction="hurry")
        assert idle[0].next("reaction")["member"] == idle[1].member
        assert points_of(idle.start().finish()) == idle.totals()
