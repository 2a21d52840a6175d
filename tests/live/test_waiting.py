from tests.live.phones import connected, dealt, on_turn


async def seen_by(phone):
    return (await phone.do("ping")).round


async def test_a_wait_holds_moves_and_clocks_and_ends_by_itself(machine):
    host, waiter, _ = phones = await dealt()
    mover = await on_turn(phones)
    await machine.runs(20)
    await waiter.do("wait")
    shown = await seen_by(host)
    assert shown["paused"] == "wait"
    assert shown["wait"] == {"seat": waiter.round["you"], "ms_left": 60_000}
    await mover.play()
    assert mover.refusals == ["paused"]
    await machine.runs(59.75)
    assert (await seen_by(host))["paused"] == "wait"
    await machine.runs(0.25)
    shown = await seen_by(host)
    assert (shown["paused"], shown["seq"], shown["clocks"][0]["ms_left"]) == (None, 0, 25_000)


async def test_each_player_has_two_waits_in_each_round():
    host, waiter, other = await dealt()
    for _ in range(2):
        await waiter.do("wait")
        await waiter.do("resume")
    await waiter.do("wait")
    assert (waiter.refusals, waiter.round["paused"]) == (["no_waits_left"], None)
    assert (await other.do("wait")).round["paused"] == "wait"
    await host.do("cancel_round")
    await host.do("start")
    assert (await waiter.do("wait")).round["waits"] == [waiter.round["you"]]


async def test_only_the_waiter_or_the_host_ends_a_wait_and_nobody_prolongs_it():
    host, waiter, other = await dealt()
    await waiter.do("wait")
    await other.do("resume")
    await other.do("wait")
    assert other.refusals == ["not_host", "paused"]
    assert (await host.do("resume")).round["paused"] is None


async def test_only_a_seated_player_can_ask_and_only_in_a_round():
    host, *_, watcher = await connected(4)
    await watcher.do("wait")
    await watcher.do("leave")
    await host.do("start")
    await watcher.do("wait")
    assert watcher.refusals == ["no_round", "not_seated"]


async def test_a_wait_is_no_way_out_of_the_hosts_pause(machine):
    host, waiter, _ = await dealt()
    await waiter.do("wait")
    await host.do("pause")
    await waiter.do("resume")
    await waiter.do("wait")
    assert waiter.refusals == ["not_host", "paused"]
    await machine.runs(61)
    assert (await seen_by(waiter))["paused"] == "host"
    assert "wait" not in waiter.round


async def test_a_wait_ends_when_the_waiter_leaves_the_round():
    host, waiter, *_ = await dealt(4)
    await waiter.do("wait")
    await waiter.do("leave")
    assert (await seen_by(host))["paused"] is None
    assert not host.round["over"]


async def test_a_wait_goes_on_while_the_waiter_is_away_and_gains_no_time(machine):
    host, waiter, _ = await dealt()
    await waiter.do("wait")
    await waiter.close()
    await machine.runs(40)
    assert (await seen_by(host))["paused"] == "wait"
    assert (await waiter.connect()).round["wait"]["ms_left"] == 20_000
