from asgiref.sync import sync_to_async
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rooms.live import hub
from rooms.people import longer_clocks
from tests.live.phones import connected, dealt, on_turn
from tests.live.test_scheduler import assert_times_out_after, moves_made


def clock_of(phone):
    (clock,) = phone.round["clocks"]
    return clock["ms_left"], clock["ms_total"]


def after(phones, phone):
    return next(it for it in phones if it.round["you"] == (phone.round["you"] + 1) % len(phones))


async def test_only_that_person_has_longer_and_everyone_sees_it(machine):
    host, *_ = phones = await dealt()
    slow = await on_turn(phones)
    await host.do("longer_clock", member=slow.member, factor=2)
    for phone in phones:
        await phone.do("ping")
        factors = {it["member"]: it.get("clock_factor") for it in phone.room["members"]}
        assert factors == {it.member: 2 if it is slow else None for it in phones}
        assert clock_of(phone) == (50_000, 50_000)
    await assert_times_out_after(50, machine, host)
    await assert_times_out_after(25, machine, host)


async def test_it_is_kept_for_the_next_deal(machine):
    host, *_ = phones = await connected()
    for phone in phones:
        await host.do("longer_clock", member=phone.member, factor=3)
    assert clock_of(await host.do("start")) == (75_000, 75_000)


async def test_taking_it_back_late_in_a_turn_does_not_end_the_turn(machine):
    host, *_ = phones = await dealt()
    slow = await on_turn(phones)
    await host.do("longer_clock", member=slow.member, factor=3)
    await machine.runs(60)
    await host.do("longer_clock", member=slow.member, factor=1)
    await assert_times_out_after(25, machine, host)


async def test_a_paused_round_shows_it_at_once():
    host, *_ = phones = await dealt()
    slow = await on_turn(phones)
    await host.do("pause")
    assert clock_of(await host.do("longer_clock", member=slow.member, factor=2))[1] == 50_000


async def test_a_watchers_longer_clock_restarts_nobodys(machine):
    host, *_, watcher = await connected(4)
    await watcher.do("leave")
    await host.do("start")
    await machine.runs(10)
    await host.do("longer_clock", member=watcher.member, factor=2)
    await assert_times_out_after(15, machine, host)


async def test_a_table_learns_of_it_from_another_process(machine):
    host, *_ = phones = await dealt()
    slow = await on_turn(phones)
    (room,) = hub.current_hub().rooms
    await machine.runs(10)
    await sync_to_async(longer_clocks.set_factor)(room.table.room_id, host.member, slow.member, 2)
    await hub.current_hub().beat()
    await machine.runs(0)
    assert clock_of(await host.do("ping")) == (50_000, 50_000)
    await assert_times_out_after(50, machine, slow)


async def test_the_window_for_calling_stays_open_longer_at_no_cost_to_the_next_player(machine):
    host, *_ = phones = await dealt(options={"anyone_may_call": True}, turn_seconds=5)
    opener = await on_turn(phones)
    following = after(phones, opener)
    slow = after(phones, following)
    await host.do("longer_clock", member=slow.member, factor=3)
    await opener.play()
    await following.do("ping")
    assert following.round["prompt"]["wait_ms"] == {"play": 9000, "pass": 9000}
    assert clock_of(following) == (11_000, 11_000)
    await machine.runs(8.75)
    await following.play()
    assert following.refusals == ["too_soon"]
    await machine.runs(0.25)
    await following.play()
    await slow.do("ping")
    assert slow.round["prompt"]["wait_ms"]["play"] == 3000
    await machine.runs(3)
    await slow.play()
    assert (await opener.do("ping")).round["prompt"]["wait_ms"]["play"] == 3000


async def test_a_bot_waits_longer_before_it_minds_that_seat(machine):
    host, *_ = phones = await dealt(mind_seats=True, bot_seconds=0)
    slow = await on_turn(phones)
    other = after(phones, slow)
    await host.do("longer_clock", member=slow.member, factor=2)
    await slow.close()
    await machine.runs(15.75)
    assert await moves_made(other) == 0
    await machine.runs(0.25)
    assert await moves_made(other) == 1
    assert other.round["events"][0]["stand_in"]


async def test_a_move_makes_the_same_queries_with_a_longer_clock():
    host, *_ = phones = await dealt()

    async def queries_of_a_move():
        mover = await on_turn(phones)
        captured = await sync_to_async(lambda: CaptureQueriesContext(connection).__enter__())()
        await mover.play()
        await sync_to_async(captured.__exit__)(None, None, None)
        return await sync_to_async(len)(captured)

    usual = await queries_of_a_move()
    await host.do("longer_clock", member=host.member, factor=2)
    assert await queries_of_a_move() == usual > 0


async def test_only_the_host_gives_it_and_only_to_a_person_in_the_room():
    host, guest, _ = await connected()
    bot = (await host.do("add_bot")).room["members"][-1]["member"]
    await guest.do("longer_clock", member=guest.member, factor=2)
    for member, factor in ((guest.member, 0), (guest.member, 4), (bot, 2), (2**70, 2)):
        await host.do("longer_clock", member=member, factor=factor)
    assert guest.refusals == ["not_host"]
    assert host.refusals == ["bad_factor", "bad_factor", "no_such_member", "no_such_member"]
    assert not any("clock_factor" in each for each in host.room["members"])
