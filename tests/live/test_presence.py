import asyncio

import pytest
from asgiref.sync import sync_to_async
from django.db import OperationalError

from rooms.live.hub import current_hub
from rooms.models import Member, Presence
from rooms.people import membership, presence
from tests.live.phones import Phone, connected, dealt, make_room, on_turn


async def test_people_who_arrive_together_are_stored_together(machine):
    writes = []
    machine.before_write = writes.append
    phones = await make_room(10)
    await asyncio.gather(*(phone.connect() for phone in phones))
    await phones[0].until(lambda it: all(it.online))
    assert writes.count(presence.admit) < len(phones)


async def test_a_consumer_that_is_cancelled_leaves_nobody_online(machine):
    *players, last = await dealt()
    for phone in players:
        phone.socket.stop()
    await last.until(lambda it: it.online == [False, False, True])


async def test_a_goodbye_that_could_not_be_stored_is_stored_later(machine):
    def fail_once(work):
        if work is presence.admit:
            machine.before_write = lambda work: None
            raise OperationalError

    leaver, witness = await connected(2)
    machine.before_write = fail_once
    await leaver.close()
    await witness.until(lambda it: it.online == [False, True])


async def test_a_list_that_another_process_cleared_is_stored_again_at_the_next_beat():
    host, _ = await connected(2)
    await Presence.objects.all().adelete()
    await current_hub().beat()
    await host.do("sit")
    await host.until(lambda it: it.online == [True, True])
    assert await Presence.objects.acount() == 2


async def test_a_room_is_closed_once_its_last_socket_has_gone():
    (phone,) = await connected(1)
    await phone.close()
    (room,) = current_hub().rooms
    while not room.presence.is_stored:
        await current_hub().beat()
    await current_hub().beat()
    assert (current_hub().rooms, await Presence.objects.acount()) == ([], 0)


async def test_a_returning_player_takes_hosting_from_a_stranger(machine):
    phones = await dealt()
    while not phones[0].round["over"]:
        await (await on_turn(phones)).play()
        await phones[0].do("ping")
    for phone in phones:
        await phone.close()
    room_id = (await Member.objects.aget(pk=phones[0].member)).room_id
    joined = await sync_to_async(membership.join)(room_id, membership.Newcomer("new", "Stranger"))
    stranger = await Phone(phones[0].code, joined.pk, "new").connect()
    await machine.runs(30)
    await stranger.until(lambda it: it.room["stand_in_host"])
    player = await phones[1].connect()
    assert (player.room["host"], player.room["stand_in_host"]) == (player.member, False)


@pytest.mark.parametrize("path", ["", "voice/"])
class TestEverySocketHasOneLifecycle:
    async def test_a_wrong_credential_fails_the_handshake(self, path):
        (phone,) = await make_room(1, mode="door")
        phone.secret = "wrong"
        assert await phone.open(path) == "websocket.close"

    async def test_a_database_fault_is_explained(self, path, monkeypatch):
        async def fail(*_):
            raise OperationalError

        (phone,) = await make_room(1, mode="door")
        monkeypatch.setattr(current_hub().database, "read", fail)
        assert await phone.open(path) == "websocket.accept"
        assert [(await phone.receive())["code"] for _ in range(2)] == ["not_saved", 4503]

    async def test_a_bad_message_is_refused_and_the_socket_stays(self, path):
        (phone,) = await make_room(1, mode="door")
        await (await phone.connect(path)).do("nonsense")
        assert len(phone.refusals) == 1

    async def test_a_removed_member_is_told_and_closed(self, path):
        host, guest = await make_room(2, mode="door")
        await guest.connect(path)
        await (await host.connect()).do("remove", member=guest.member)
        await guest.until(lambda it: it.heard[-1]["type"] == "websocket.close")
        assert (guest.refusals, guest.heard[-1]["code"]) == (["removed"], 4403)
