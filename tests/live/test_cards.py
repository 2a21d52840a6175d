"""A member's cards show on one browser at a time."""

from asgiref.sync import sync_to_async

from rooms.models import Room
from rooms.people import hosting
from tests.live.phones import Phone, another_browser, connected, dealt, on_turn


async def test_cards_move_on_request_and_two_tabs_are_one_browser(machine):
    phone = await on_turn(await dealt())
    hand, prompt = phone.round["hand"], phone.round["prompt"]["id"]
    tab = await Phone(phone.code, phone.member, phone.secret).connect()
    laptop = await (await another_browser(phone)).connect()
    assert (tab.round["hand"], laptop.round["hand"], laptop.round["prompt"]) == (hand, None, None)
    await laptop.do("act", prompt=prompt, action="play", cards=hand[:1], rank="K")
    assert laptop.refusals == ["cards_elsewhere"]

    assert (await laptop.do("play_here")).round["hand"] == hand
    for each in (phone, tab):
        await each.do("ping")
        assert (each.round["hand"], each.room["cards_elsewhere"]) == (None, "Firefox")
        assert each.room["newer_browser"]["label"] == "Firefox"
    await laptop.close()
    await (await phone.do("ping")).close()
    assert (await phone.connect()).round["hand"] == hand


async def test_reading_the_records_takes_neither_cards_nor_hosting(machine, time_passes):
    asha, bilal, _ = await dealt()
    await asha.close()
    reader = await (await another_browser(asha)).connect("?reading")
    assert reader.round["hand"] is None
    assert (await asha.connect()).round["hand"]

    asha, bilal = await connected(2)
    await bilal.close()
    await bilal.connect("?reading")
    await asha.close()
    await bilal.until(lambda it: it.online == [False, True])
    time_passes(seconds=31)
    room = await Room.objects.aget(code=asha.code)
    await sync_to_async(hosting.replace_absent_host)(room.pk)
    assert (await Room.objects.aget(pk=room.pk)).host_id == asha.member
