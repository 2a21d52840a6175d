"""Nothing that comes through the channel layer, or fails in it, ends a process's listening."""

import asyncio

import pytest
from channels.layers import get_channel_layer

from rooms.live import hub, pubsub, watchdog
from tests.live.phones import connected
from voice.pubsub import CallPubSub


async def notify(**fields):
    await get_channel_layer().group_send(pubsub.GROUP, {"type": "notification", **fields})


async def hears_another_process(phone, before=()):
    (room,) = hub.current_hub().rooms
    line = {"type": "chat", "member": phone.member, "text": "Still here"}
    await notify(origin="other", revisions=[], relayed=before, chat=[[room.table.room_id, line]])
    await phone.until(lambda phone: line in phone.heard)


@pytest.fixture
def undecodable(monkeypatch):
    """A message that the layer itself fails on, as Redis's does on bytes that it cannot unpack."""
    layer = get_channel_layer()
    receive = layer.receive

    async def decode(channel):
        if "garbled" in (message := await receive(channel)):
            raise ValueError
        return message

    monkeypatch.setattr(layer, "receive", decode)
    return {"type": "notification", "garbled": True}


async def test_a_bad_notification_spoils_no_other(undecodable, caplog):
    phone, _ = await connected(2)
    await notify()
    await notify(origin="other", revisions=[[1], ["a", "b", "c"]], relayed=[], probes=[[]])
    await notify(**undecodable)
    await hears_another_process(phone, before=[[1, {"type": "private words"}]])
    assert "not understood" in caplog.text
    assert "private words" not in caplog.text


async def test_voice_listens_on_after_the_layer_fails(undecodable):
    heard = asyncio.Queue()
    call = CallPubSub(1, heard.put_nowait)
    call.post(undecodable)
    call.post({"type": "beat"})
    assert (await asyncio.wait_for(heard.get(), 10))["type"] == "beat"
    await call.close()


async def test_the_clock_ticks_on_after_a_failure(monkeypatch):
    ticks = asyncio.Queue()

    async def tick(_):
        ticks.put_nowait("tick")
        raise ValueError

    monkeypatch.setattr(watchdog.Watchdog, "keep_ticking", tick)
    hub.current_hub()
    assert [await asyncio.wait_for(ticks.get(), 10) for _ in range(2)] == ["tick", "tick"]
