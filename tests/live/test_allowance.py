"""The allowance's clock is the machine's, and each wait for it moves that on at once."""

import asyncio
from types import SimpleNamespace

import pytest

from rooms.limits import allowance
from rooms.live import hub
from tests.live.phones import connected, dealt, make_room, on_turn

GREEDY, OTHER = "192.0.2.1", "192.0.2.2"


@pytest.fixture(autouse=True)
def waits(machine, monkeypatch):
    """Every wait, in seconds. Only priced work costs anything here."""
    waited = []

    async def sleep(seconds):
        waited.append(seconds)

    def monotonic():
        return machine.uptime + sum(waited)

    monkeypatch.setattr(allowance, "time", SimpleNamespace(monotonic=monotonic, thread_time=int))
    loop = SimpleNamespace(sleep=sleep, get_running_loop=asyncio.get_running_loop)
    monkeypatch.setattr(allowance, "asyncio", loop)
    return waited


def use_up(address, seconds_more=0):
    rate = 300 / 3600
    allowance.of(address).charge((allowance.SAVED_SECONDS + seconds_more) * rate)


async def test_dealing_and_cancelling_slows_to_under_one_deal_a_second(waits, settings):
    settings.MANDLI_LIMITS = settings.MANDLI_LIMITS | {"messages": 1000}
    host, *_guests = await connected(address=GREEDY)
    use_up(GREEDY)
    for _ in range(10):
        await host.do("start")
        await host.do("cancel_round")
    assert (host.round["number"], host.refusals) == (10, [])
    assert 10 < sum(waits) < 12


async def test_bots_play_at_the_pace_that_their_host_can_pay_for(waits, machine):
    (host,) = await connected(1, address=GREEDY, bot_seconds=0)
    await host.do("leave")
    for _ in range(4):
        await host.do("add_bot")
    await host.do("start")
    use_up(GREEDY)
    for _ in range(20):
        await machine.runs(0)
    assert len(waits) == 20
    assert (await host.do("ping")).round["seq"] == 20
    assert 20 / sum(waits[:20]) < 45


async def test_another_address_does_not_wait_and_neither_does_voice(waits):
    greedy, *_ = await make_room(address=GREEDY, mode="door")
    use_up(GREEDY, seconds_more=5)
    phones = await dealt(address=OTHER)
    await (await on_turn(phones)).play()
    assert await greedy.open("voice/") == "websocket.accept"
    assert waits == []
    await greedy.connect()
    assert waits[0] == pytest.approx(5)


async def test_what_would_wait_too_long_is_refused(waits):
    host, guest, _ = await connected(address=GREEDY)
    use_up(GREEDY, seconds_more=1000)
    await host.send("start")
    assert (await host.until(lambda it: it.refusals)).refusals == ["rate_limited"]
    assert hub.current_hub().rooms[0].table.live is None
    await guest.open()
    assert [(await guest.receive())["code"] for _ in range(2)] == ["rate_limited", 4503]


async def test_an_address_holds_only_so_many_sockets(settings):
    settings.MANDLI_LIMITS = settings.MANDLI_LIMITS | {"sockets": 1}
    phones = [(await connected(1, address=GREEDY))[0] for _ in range(4)]
    (extra,) = await make_room(1, address=GREEDY)
    await extra.open()
    assert (await extra.receive())["code"] == "too_many_sockets"
    await connected(1, address=OTHER)
    await phones[0].close()
    assert (await extra.connect()).room


async def test_twenty_people_on_one_wifi_never_wait(waits, machine):
    tables = [await dealt(size, address=GREEDY) for size in (7, 7, 6)]
    for _ in range(10):
        machine.sleeps(1)
        for phones in tables:
            await (await on_turn(phones)).play()
    assert waits == []
    assert allowance.of(GREEDY).wait < -0.9 * allowance.SAVED_SECONDS


async def test_nothing_waits_with_the_limits_off(waits, settings):
    settings.MANDLI_RATE_LIMITS = False
    settings.MANDLI_LIMITS = settings.MANDLI_LIMITS | {"work": 1}
    host, *_ = await dealt(address=GREEDY)
    await host.do("cancel_round")
    assert (host.round["closed"], waits) == (True, [])
