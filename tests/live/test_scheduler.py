import pytest
from django.db import OperationalError

from rooms import clock
from rooms.live import hub
from rooms.people import presence
from rooms.play import moves, pausing
from tests.live.phones import connected, dealt, on_turn

THREE_DAYS = 3 * 24 * 3600


async def moves_made(phone):
    return (await phone.do("ping")).round["seq"]


async def assert_times_out_after(seconds, machine, phone):
    before = await moves_made(phone)
    await machine.runs(seconds - 0.25)
    assert await moves_made(phone) == before
    await machine.runs(0.25)
    assert await moves_made(phone) == before + 1
    assert phone.round["events"][0]["timed_out"]


async def test_a_turn_lasts_its_seconds(machine):
    host, *_ = await dealt()
    await assert_times_out_after(25, machine, host)
    await assert_times_out_after(25, machine, host)


@pytest.mark.parametrize("step", [-3600, -30, -1, 1, 30, 3600])
async def test_setting_the_clock_leaves_a_turn_the_time_that_it_had(machine, step):
    host, *_ = await dealt()
    await machine.runs(10)
    machine.clock_is_set(step)
    await assert_times_out_after(15, machine, host)


@pytest.mark.parametrize("read_first", [False, True])
@pytest.mark.parametrize("step", [-600, 600])
async def test_setting_the_clock_just_as_it_is_read_changes_no_turn(
    machine, monkeypatch, step, read_first
):
    host, *_ = await dealt()
    await machine.runs(10)
    (room,) = hub.current_hub().rooms
    steps = [step]

    def date():
        before = machine.date
        if steps:
            machine.clock_is_set(steps.pop())
        return before if read_first else machine.date

    monkeypatch.setattr(clock, "now", date)
    now = hub.current_hub().clock.now()
    deadline, _ = room.table.live.next_due()
    assert (steps, (deadline - now).total_seconds()) == ([], pytest.approx(15))
    await assert_times_out_after(15, machine, host)


@pytest.mark.parametrize("work", [presence.expire_silent, pausing.close_abandoned_rounds])
async def test_setting_the_clock_days_ahead_during_a_beat_ends_nothing(machine, work):
    host, *_ = await connected()
    await machine.runs(hub.SWEEP_EVERY.total_seconds())
    await host.do("start")
    await machine.runs(10)
    machine.before_write = lambda each: machine.clock_is_set(THREE_DAYS * (each is work))
    await hub.current_hub().beat()
    assert await moves_made(host) == 0
    assert (host.online, host.round["paused"]) == ([True] * 3, None)
    await assert_times_out_after(15, machine, host)


async def test_a_round_that_everyone_leaves_after_the_clock_was_set_days_ahead_waits(machine):
    phones = await dealt()
    machine.clock_is_set(THREE_DAYS)
    for phone in phones:
        await phone.close()
    await machine.runs(0)
    host = await phones[0].connect()
    assert (host.round["seq"], host.round["over"]) == (0, False)
    await assert_times_out_after(25, machine, host)


async def test_a_table_that_opens_as_the_clock_is_set_has_a_whole_turn(machine, monkeypatch):
    phones = await dealt()
    for phone in phones:
        await phone.close()
    await machine.runs(0)
    await hub.current_hub().beat()
    assert not hub.current_hub().rooms
    admit = presence.admit

    def admit_then_step(*arguments):
        admitted = admit(*arguments)
        machine.clock_is_set(600)
        return admitted

    monkeypatch.setattr(presence, "admit", admit_then_step)
    await assert_times_out_after(25, machine, await phones[0].connect())


@pytest.mark.parametrize(("asleep", "left"), [(1.5, 14.75), (3, 25), (90, 25)])
async def test_a_short_stall_is_given_back_and_a_long_one_restarts_the_turn(machine, asleep, left):
    host, *_ = await dealt()
    await machine.runs(10)
    machine.sleeps(asleep)
    await machine.runs(0)
    await assert_times_out_after(left, machine, host)


async def test_a_tap_that_waited_through_a_stall_is_played(machine):
    player = await on_turn(await dealt())
    machine.sleeps(90)
    await machine.runs(0)
    await player.play()
    assert (player.refusals, player.round["seq"], player.round["ms_left"]) == ([], 1, 25_000)


async def test_a_slow_commit_leaves_the_next_seat_its_whole_turn(machine):
    player = await on_turn(await dealt())
    machine.before_write = lambda work: machine.sleeps(60 * (work is moves.commit))
    await player.play()
    machine.before_write = lambda work: None
    await machine.runs(0)
    await assert_times_out_after(25, machine, player)


async def test_a_move_that_could_not_be_saved_gives_its_turn_back(machine):
    def fail_moves(work):
        if work is moves.commit:
            raise OperationalError

    player = await on_turn(await dealt())
    await machine.runs(20)
    machine.before_write = fail_moves
    assert (await player.play()).refusals == ["not_saved"]
    machine.before_write = lambda work: None
    await machine.runs(0)
    await assert_times_out_after(25, machine, player)


async def test_two_laps_of_time_outs_pause_the_round_and_a_move_wakes_it(machine):
    phones = await dealt()
    for _ in range(6):
        await assert_times_out_after(25, machine, phones[0])
    assert phones[0].round["paused"] == "idle"
    await machine.runs(600)
    player = await (await on_turn(phones)).play()
    assert (player.round["seq"], player.round["paused"]) == (7, None)
    await assert_times_out_after(25, machine, player)


async def test_a_bot_moves_once_it_has_thought(machine):
    (host,) = await connected(1, bot_seconds=10)
    for kind in ("add_bot", "add_bot", "start"):
        await host.do(kind)
    if host.round["prompt"]:
        await host.play()
    before = await moves_made(host)
    await machine.runs(4.75)
    assert await moves_made(host) == before
    await machine.runs(12.25)
    assert await moves_made(host) == before + 1
    assert "timed_out" not in host.round["events"][0]


async def test_hosting_passes_on_after_half_a_minute(machine):
    host, heir, _ = await connected()
    await host.close()
    await heir.until(lambda it: not it.online[0])
    await machine.runs(29.75)
    assert (await heir.do("ping")).room["host"] == host.member
    await machine.runs(0.25)
    assert (await heir.do("ping")).room["host"] == heir.member
