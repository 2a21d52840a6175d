import pytest

from tests.support.waiting import eventually

pytestmark = pytest.mark.servers("daphne")


@pytest.fixture
def slow(party):
    """Turns so long that only the test's own clock can run them out."""
    party.host.do("settings", turn_seconds=120)
    return party


@pytest.mark.servers("daphne", "uvicorn")
def test_the_server_runs_out_a_turn_by_itself(party):
    party.host.do("settings", turn_seconds=5)
    sleeper = party.start().on_turn
    lowest, *rest = sleeper.round["hand"]
    assert 0 < sleeper.round["ms_left"] <= 5000
    party.reach(1)
    (event,) = sleeper.round["events"]
    assert (event["rank"], event["count"], event["timed_out"]) == (lowest[:-1], 1, True)
    assert sleeper.round["hand"] == rest


@pytest.mark.servers("daphne", "uvicorn")
def test_a_lost_connection_keeps_its_seat_and_times_out(slow, server):
    sleeper = slow.start().on_turn
    sleeper.close()
    server.time_passes(120)
    sleeper.connect()
    assert (sleeper.round["seq"], len(sleeper.round["hand"])) == (1, 16)


def test_someone_else_leaving_does_not_touch_the_running_clock(slow, server):
    slow.join()
    thinker = slow.start().on_turn
    prompt = thinker.round["prompt"]["id"]
    server.time_passes(60)
    next(each for each in slow.players if each is not thinker).do("leave")
    slow.reach(1)
    assert thinker.round["prompt"]["id"] == prompt
    assert thinker.round["ms_left"] <= 60_000


def sleep_two_laps(party, server):
    for _ in range(6):
        assert not party.host.round["paused"]
        server.time_passes(120)
        party.sync()


def test_two_laps_of_time_outs_pause_the_round(slow, server):
    sleep_two_laps(slow.start(), server)
    server.time_passes(600)
    slow.join(watch=True)
    assert slow[3].refused("resume") == "not_seated"
    assert (slow.host.sync().round["seq"], slow.host.round["paused"]) == (6, "idle")


@pytest.mark.parametrize("sign_of_life", ["move", "resume", "reconnect"])
def test_an_idle_round_wakes_for_two_more_laps_when_someone_is_back(slow, server, sign_of_life):
    sleep_two_laps(slow.start(), server)
    {
        "move": slow.move,
        "resume": lambda: slow[1].do("resume"),
        "reconnect": lambda: slow[1].second_tab().close(),
    }[sign_of_life]()
    slow.sync()
    sleep_two_laps(slow, server)
    assert slow.host.round["paused"] == "idle"


def test_the_round_waits_while_no_seated_person_is_connected(slow, server):
    watcher = slow.start().join(watch=True)
    for player in slow.players[:3]:
        player.close()
    watcher.until(lambda it: it.round["paused"] == "empty")
    server.time_passes(3600)
    back = slow[1].connect().round
    assert (back["seq"], back["paused"]) == (0, None)
    assert back["ms_left"] > 60_000


def test_a_round_paused_for_a_day_is_closed_without_points(slow, server):
    slow.start().move()
    slow.host.do("pause")
    server.time_passes(23 * 3600)
    assert not slow.host.sync().round["over"]
    server.time_passes(3600)
    closed = slow.host.sync().round
    assert (closed["over"], closed["closed"], closed["points"]) == (True, True, [0, 0, 0])
    assert set(slow.totals().values()) == {0}
    assert slow.start().host.round["number"] == 2


def test_so_is_one_that_everybody_walked_away_from(slow, server):
    slow.start().__exit__()
    eventually(lambda: server.time_passes(24 * 3600) or slow.host.get("rounds/1").is_success)
    assert slow.host.connect().round["closed"]
