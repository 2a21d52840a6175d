"""An evening's standings and its end, as the socket tells them."""

from rooms.models import LedgerEntry
from tests.live.phones import Phone, connected, dealt, on_turn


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
    await host.do("end_evening")
    await (await on_turn(phones)).play()
    await guest.do("cancel_round")
    await host.do("cancel_round", number=7)
    assert (guest.refusals, host.refusals) == (["not_host"], ["stale_prompt"])

    await host.do("cancel_round", number=1)
    shown = (await guest.do("ping")).round
    assert (shown["over"], shown["closed"], shown["points"]) == (True, True, [0, 0, 0])
    assert shown["ending"] == {"cause": "cancelled", "member": host.member}
    assert not await LedgerEntry.objects.aexists()
    assert guest.room["evening"]["podium"] is None
    assert (await play_round(phones))["podium"]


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
