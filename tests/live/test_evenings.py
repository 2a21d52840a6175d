"""An evening's standings and its end, as the socket tells them."""

from datetime import timedelta

import pytest
from asgiref.sync import sync_to_async

from rooms.models import Evening, LedgerEntry, Round
from rooms.play import corrections
from tests.live.phones import Phone, connected, dealt, on_turn

HOUR = 3600


async def finish(phones):
    player = await on_turn(phones)
    while not (await player.play()).round["over"]:
        seq, player = player.round["seq"], phones[player.round["turn"]]
        await player.until(lambda it, seq=seq: it.round and it.round["seq"] == seq)
    await phones[0].do("ping")
    return phones[0].room["evening"]


async def play_round(phones):
    await phones[0].do("start")
    return await finish(phones)


def points(rows):
    return sorted(row["points"] for row in rows)


async def test_the_last_round_ends_on_a_podium_and_the_next_deal_is_a_new_evening():
    host, guest, _ = phones = await connected()
    await host.do("end_evening")
    await host.do("start")
    await guest.do("end_evening")
    assert (host.refusals, guest.refusals) == (["no_evening"], ["not_host"])
    await host.do("end_evening")
    assert (host.room["evening"]["last_round"], host.room["evening"]["podium"]) == (True, None)

    first = await finish(phones)
    winner = host.round["seats"][host.round["points"].index(20)]["member"]
    assert first["podium"]["winners"] == [winner]

    second = await play_round(phones)
    assert (second["number"], second["rounds"], second["podium"]) == (2, 1, None)
    assert points(second["standings"]) == [10, 10, 20]
    assert points(host.room["season_standings"]) == [20, 30, 30]


async def test_playing_on_takes_back_the_end():
    host, *_ = phones = await connected()
    await play_round(phones)
    assert (await host.do("end_evening")).room["evening"]["podium"]
    assert (await host.do("play_on")).room["evening"]["podium"] is None
    evening = await play_round(phones)
    assert (evening["number"], evening["rounds"], evening["podium"]) == (1, 2, None)


async def test_an_evening_ends_at_its_number_of_rounds_and_a_cancelled_one_is_not_counted():
    host, *_ = phones = await connected(play_to_rounds=2)
    assert (await play_round(phones))["podium"] is None
    await host.do("start")
    assert (await host.do("cancel_round")).room["evening"]["podium"] is None
    assert (await play_round(phones))["podium"]
    await host.do("play_on")
    evening = await play_round(phones)
    assert (evening["number"], evening["rounds"], evening["podium"]) == (1, 3, None)


async def test_an_evening_ends_when_someone_reaches_its_points():
    host, *_ = phones = await connected(play_to_points=30)
    await host.do("settings", play_to_points=10_001)
    assert host.refusals == ["bad_target"]
    assert (await play_round(phones))["podium"] is None
    assert len((await play_round(phones))["podium"]["winners"]) == 2


async def test_a_cancelled_round_gives_no_points_and_says_who_cancelled_it():
    host, guest, _ = phones = await dealt()
    await (await on_turn(phones)).play()
    await guest.do("cancel_round")
    await host.do("cancel_round", number=7)
    assert (guest.refusals, host.refusals) == (["not_host"], ["stale_prompt"])

    await host.do("cancel_round", number=1)
    shown = (await guest.do("ping")).round
    assert (shown["over"], shown["closed"], shown["points"]) == (True, True, [0, 0, 0])
    assert shown["ending"] == {"cause": "cancelled", "member": host.member}
    assert not await LedgerEntry.objects.aexists()
    assert guest.room["evening"] is None


async def test_the_round_dealt_in_place_of_a_cancelled_last_round_is_the_last():
    host, *_ = phones = await connected()
    await play_round(phones)
    for kind in ("start", "end_evening", "cancel_round"):
        await host.do(kind)
    assert host.room["evening"]["podium"] is None
    assert (await play_round(phones))["podium"]


async def hours_pass(machine, host, hours):
    machine.sleeps(hours * HOUR)
    await machine.runs(1)
    return (await host.do("ping")).room["evening"]


async def amend(host, how, *args):
    await sync_to_async(how)(await Round.objects.aget(number=1), *args, "A slip", "operator")
    return (await host.do("settings")).room["evening"]


@pytest.mark.parametrize("then", ["a new target", "a void"])
async def test_an_evening_that_reached_its_target_stays_ended(then):
    host, *_ = phones = await connected(play_to_rounds=1)
    await play_round(phones)
    if then == "a void":
        await amend(host, corrections.void)
    else:
        await host.do("settings", play_to_rounds=5)
    assert host.room["evening"]["podium"]
    assert (await play_round(phones))["number"] == 2


async def test_a_target_set_during_an_evening_is_that_evenings():
    host, *_ = phones = await connected()
    await play_round(phones)
    assert not (await host.do("settings", play_to_rounds=2)).room["evening"]["over"]
    assert (await host.do("settings", play_to_rounds=1)).room["evening"]["podium"]


async def test_a_correction_gives_its_reason_and_a_new_winner_and_moves_no_edge():
    host, *_ = phones = await connected(play_to_points=100)
    last = (await play_round(phones))["standings"][-1]["member"]
    evening = await amend(host, corrections.correct, last, 200)
    assert not evening["over"]
    assert evening["amendments"] == [
        {"round": 1, "void": False, "member": last, "points": 200, "reason": "A slip"}
        | {"author": "operator"}
    ]
    evening = await play_round(phones)
    assert (evening["podium"]["winners"], len(evening["amendments"])) == ([last], 1)
    evening = await amend(host, corrections.void)
    assert evening["podium"]
    assert [each["void"] for each in evening["amendments"]] == [False, True, True, True]
    assert len((await amend(host, corrections.restore))["amendments"]) == 1


async def test_the_last_podium_of_a_season_crowns_its_champion():
    host, *_ = phones = await connected(play_to_rounds=1, season_evenings=2)
    assert (await play_round(phones))["podium"]["champion"] is None
    assert host.room["evenings_left"] == 1
    champion = (await play_round(phones))["podium"]["champion"]
    leaders = [each for each in host.room["season_standings"] if each["place"] == 1]
    assert (champion["season"], champion["points"]) == (1, leaders[0]["points"])
    assert sorted(champion["names"]) == sorted(each["name"] for each in leaders)
    assert (host.room["season"], host.room["evenings_left"]) == (1, 0)
    room = (await host.do("start")).room
    assert (room["season"], room["evenings_left"], room["season_standings"]) == (2, 2, [])


@pytest.mark.parametrize("noticed", [True, False])
async def test_finishing_a_round_the_next_day_does_not_lengthen_its_evening(machine, noticed):
    host, *_ = phones = await connected()
    await play_round(phones)
    await host.do("start")
    await (await on_turn(phones)).play()
    if noticed:
        await host.do("pause")
        assert (await hours_pass(machine, host, 22))["over"]
        await host.do("resume")
    else:
        machine.sleeps(22 * HOUR)
    first = await finish(phones)
    assert (first["number"], first["rounds"], first["tonight"]) == (1, 2, False)
    assert (await host.do("play_on")).refusals == ["no_evening"]
    assert (await play_round(phones))["number"] == 2


async def test_moves_alone_keep_an_evening_open_and_write_nothing_to_it(machine):
    host, *_ = phones = await dealt()
    dealt_at = (await Evening.objects.aget()).played_at
    machine.sleeps(3 * HOUR)
    await (await on_turn(phones)).play()
    await host.do("pause")
    assert (await Evening.objects.aget()).played_at == dealt_at
    assert not (await hours_pass(machine, host, 3))["over"]
    assert (await hours_pass(machine, host, 1))["over"]


@pytest.mark.parametrize("ended", [False, True])
async def test_an_open_page_learns_that_the_evening_is_past(machine, ended):
    host, *_ = await connected_after_a_round()
    if ended:
        await host.do("end_evening")
    assert (await hours_pass(machine, host, 3.9))["tonight"]
    evening = await hours_pass(machine, host, 0.1)
    assert (evening["tonight"], evening["over"], bool(evening["podium"])) == (False, True, ended)


async def connected_after_a_round():
    await play_round(phones := await connected())
    return phones


async def test_a_week_later_it_is_not_tonight_though_a_round_is_closed_just_then(machine):
    host, *_ = phones = await connected_after_a_round()
    await host.do("start")
    for phone in phones:
        await phone.close()
    await machine.runs(1)
    machine.sleeps(7 * 24 * HOUR)
    await host.connect()
    assert (host.round["ending"]["cause"], host.room["evening"]["tonight"]) == ("abandoned", False)


async def test_cancelling_the_first_deal_of_an_evening_brings_the_podium_back():
    host, *_ = phones = await connected_after_a_round()
    podium = (await host.do("end_evening")).room["evening"]
    assert (await host.do("start")).room["evening"]["number"] == 2
    assert (await host.do("cancel_round")).room["evening"] == podium
    await host.do("play_on")
    assert (await play_round(phones))["rounds"] == 2
    assert [it.evening async for it in Round.objects.order_by("number")] == [1, 0, 1]


async def test_a_bot_that_is_added_again_is_the_same_bot():
    host, guest = await connected(2)
    for level in ("easy", "hard"):
        bot = (await host.do("add_bot", level=level)).room["members"][-1]
        assert bot["bot"] == level
        await host.do("start")
        await guest.do("leave")
        await guest.do("sit")
        await host.do("remove", member=bot["member"])
    rows = host.room["evening"]["standings"]
    assert [(row["name"], row["rounds"]) for row in rows if row["bot"]] == [("Jalebi", 2)]


async def test_everyone_is_told_of_an_evening_called_off_until_its_time_has_passed(machine):
    host, guest, _ = await connected()
    await host.do("plan", starts=f"{machine.date + timedelta(hours=1)}", time_zone="UTC")
    planned = host.room["plan"]
    await host.do("plan", starts=None)
    await guest.do("ping")
    assert (guest.room["plan"], guest.room["called_off"]) == (None, planned)
    await hours_pass(machine, guest, 5)
    assert guest.room["called_off"] is None


async def test_leaving_or_removing_that_would_end_the_round_can_be_asked_about_first():
    host, bilal, chitra, dev = await dealt(4)
    await dev.do("leave", keep_round=True)
    await chitra.do("leave", keep_round=True)
    await host.do("remove", member=bilal.member, keep_round=True)
    assert [dev.refusals, chitra.refusals, host.refusals] == [[], *[["would_end_round"]] * 2]
    assert [seat["left"] for seat in host.round["seats"]] == [False, False, False, True]
    assert len(host.room["members"]) == 4

    await chitra.do("leave")
    assert chitra.round["ending"] == {"cause": "left", "member": chitra.member}
    await chitra.do("sit")
    await host.do("start")
    await host.do("remove", member=bilal.member)
    assert host.round["ending"] == {"cause": "removed", "member": bilal.member}


async def test_a_round_with_a_bot_is_in_the_standings_and_the_bot_wins_no_evening():
    host, guest = await connected(2)
    await host.do("add_bot")
    await host.do("start")
    await guest.do("leave")
    await host.do("end_evening")
    evening = host.room["evening"]
    assert points(host.room["totals"]) == sorted(host.round["points"])
    assert points(evening["standings"]) == sorted(host.round["points"])
    assert evening["standings"] == host.room["season_standings"]
    assert evening["podium"]["winners"] == [host.member]


async def test_everyone_sees_the_plan_and_who_is_coming(machine):
    host, guest, _ = await connected()
    starts = f"{machine.date.year + 1}-01-01T20:00"
    await host.do("plan", starts=starts, time_zone="Asia/Kolkata", weekly=True)
    await guest.do("reply", answer="yes")
    await host.do("reply", answer="maybe")
    assert host.room["plan"] == {
        "starts": f"{starts}:00+05:30",
        "time_zone": "Asia/Kolkata",
        "weekly": True,
        "yes": [guest.member],
        "maybe": [host.member],
        "no": [],
    }


async def test_a_big_screen_that_is_showing_outlasts_the_lock():
    host, *_ = await connected()
    screen = await Phone(host.code, None, "").connect("screen/")
    await host.do("settings", locked=True)
    await host.do("start")
    assert (await screen.do("ping")).round["number"] == 1
    assert await Phone(host.code, None, "").open("screen/") == "websocket.close"
