"""A night of several deals, as the socket tells it."""

from random import Random

import pytest
from asgiref.sync import sync_to_async

from game.refusal import Refusal
from rooms import clock
from rooms.models import LedgerEntry, Member, Room, Round
from rooms.operating import checking, simulation
from rooms.people import identity, membership, merging
from rooms.play import corrections, loading
from tests.live.phones import Phone, connected

NIGHT = {"length": "night", "first_hostess": "lots", "drinks": "alcohol_free"}


async def night_of(size, **choices):
    phones = await connected(size, game="game-of-bluffs", options=NIGHT, **choices)
    await phones[0].do("start")
    return phones


async def finish_deal(host):
    @sync_to_async
    def play():
        room = Room.objects.get(code=host.code)
        simulation.play(loading.load_live(loading.live_row(room.pk)), Random(1))

    await play()
    # Any change makes the table read what was stored behind its back.
    return await host.do("settings")


async def newcomer(host, name):
    secret = identity.new_secret()
    room = await Room.objects.aget(code=host.code)
    member = await sync_to_async(membership.join)(room.pk, membership.Newcomer(secret, name))
    return await Phone(host.code, member.pk, secret).connect()


def holding_cards(phone):
    return [seat["member"] for seat in phone.round["seats"] if seat["dealt_in"]]


def members(*phones):
    return [each.member for each in phones]


@sync_to_async
def mismatches(phone):
    return list(checking.mismatches(Room.objects.get(code=phone.code)))


async def test_a_night_goes_on_until_two_stand_and_then_ends_the_evening():
    asha, bilal, chitra, dev, esha = phones = await night_of(5, seating="shuffle")
    seats = holding_cards(asha)
    await dev.do("leave")
    life = (await finish_deal(asha)).round["life"]
    await bilal.do("leave")
    await asha.do("start")
    assert [seat["member"] for seat in asha.round["seats"]] == seats
    assert sorted(holding_cards(asha)) == members(asha, chitra, esha)
    assert (asha.round["life"], asha.round["night"]["deal"]) == (life, 2)
    assert (await finish_deal(asha)).room["evening"]["podium"] is None

    assert (await chitra.do("leave", keep_round=True)).refusals == ["would_end_round"]
    night = (await chitra.do("leave")).room["night"]
    assert (night["over"], night["deals"]) == (True, 2)
    assert sorted(night["standing"]) == members(asha, esha)
    assert night["sat_down"] == members(dev, bilal, chitra)
    assert chitra.room["evening"]["podium"]
    rounds = {row["member"]: row["rounds"] for row in chitra.room["evening"]["standings"]}
    assert [rounds[each.member] for each in phones] == [2, 1, 2, 1, 2]
    assert await mismatches(asha) == []

    await asha.do("play_on")
    await asha.do("start")
    assert (asha.round["evening"], asha.round["night"]["deal"]) == (1, 1)
    assert sorted(holding_cards(asha)) == members(*phones)


async def test_the_third_last_to_sit_down_ends_the_deal_at_once_though_bots_fill_the_table():
    asha, _, chitra = await connected(3, game="game-of-bluffs", options=NIGHT)
    for kind in ("add_bot", "add_bot", "start"):
        await asha.do(kind)
    await chitra.do("leave")
    assert chitra.round["over"]
    assert (chitra.room["night"]["over"], len(chitra.room["night"]["standing"])) == (True, 2)
    assert chitra.room["evening"]["podium"]


async def test_two_people_and_bots_cannot_begin_a_night():
    asha, _ = await connected(2, game="game-of-bluffs", options=NIGHT)
    for kind in ("add_bot", "add_bot", "start"):
        await asha.do(kind)
    assert (asha.refusals, asha.round) == (["too_few_players"], None)


async def test_someone_absent_misses_the_deal_and_still_stands_and_the_deal_waits_for_three():
    asha, bilal, chitra, dev = await night_of(4)
    await finish_deal(asha)
    late = await newcomer(asha, "Late")
    await chitra.close()
    await dev.close()
    await asha.until(lambda it: it.online == [True, True, False, False, True])
    assert (await asha.do("start")).refusals == ["too_few_players"]
    await chitra.connect()
    await asha.do("start")
    assert holding_cards(asha) == members(asha, bilal, chitra)
    assert (await late.do("ping")).round["you"] is None

    await finish_deal(asha)
    await dev.connect()
    await asha.do("start")
    assert (
        holding_cards(asha) == asha.room["night"]["standing"] == members(asha, bilal, chitra, dev)
    )


async def test_a_round_that_someone_missed_is_not_theirs_to_correct_or_void():
    asha, *_, dev = await night_of(4)
    await finish_deal(asha)
    await dev.do("leave")
    await asha.do("start")
    await finish_deal(asha)
    row = await Round.objects.aget(number=2)
    with pytest.raises(Refusal, match="did not play"):
        await sync_to_async(corrections.correct)(row, dev.member, 1, "A slip", "operator")
    await sync_to_async(corrections.void)(row, "A slip", "operator")
    assert not await LedgerEntry.objects.filter(round=row, member=dev.member).aexists()
    assert await mismatches(asha) == []


async def test_the_host_ends_a_night_for_good_and_only_then_changes_the_game():
    asha, *_ = await night_of(4)
    await finish_deal(asha)
    await asha.do("settings", game="bluff")
    await asha.do("settings", options={"length": "deal"})
    await asha.do("settings", options={"most_drinks": "1"})
    assert asha.refusals == ["night_in_progress"] * 2
    assert (await asha.do("end_evening")).room["night"]["over"]
    assert (await asha.do("play_on")).room["night"]["over"]
    await asha.do("settings", game="bluff")
    assert (await asha.do("start")).room["night"] is None
    assert asha.round["game"] == "bluff"


async def test_playing_on_past_a_target_goes_on_with_the_night():
    asha, *_ = await night_of(4, play_to_rounds=1)
    assert (await finish_deal(asha)).room["night"]["over"]
    await asha.do("play_on")
    assert (await asha.do("start")).round["night"]["deal"] == 2


async def test_a_cancelled_deal_is_dealt_again_and_a_cancelled_first_begins_the_night_afresh():
    asha, *_ = await night_of(4)
    late = await newcomer(asha, "Late")
    assert (await asha.do("cancel_round")).room["night"] is None
    assert late.member in holding_cards(await asha.do("start"))
    await finish_deal(asha)
    await asha.do("start")
    await late.do("leave")
    await asha.do("cancel_round")
    assert (await asha.do("start")).round["night"]["deal"] == 2
    assert late.member not in holding_cards(asha)


async def test_a_removed_player_has_sat_down_and_a_merged_one_keeps_the_seat():
    asha, bilal, chitra, dev, esha = await night_of(5)
    await finish_deal(asha)
    await asha.do("remove", member=esha.member)
    await dev.close()
    again = await newcomer(asha, "Dev again")
    room = await Room.objects.aget(code=asha.code)
    await sync_to_async(merging.merge)(room.pk, asha.member, dev.member, again.member)
    await asha.do("start")
    assert holding_cards(asha) == members(asha, bilal, chitra, again)
    assert asha.room["night"]["sat_down"] == [esha.member]
    assert [each["name"] for each in asha.room["former"]] == ["Esha"]

    await asha.do("cancel_round")
    await sync_to_async(merging.unmerge)(room.pk, dev.member)
    await dev.connect()
    await asha.do("start")
    assert holding_cards(asha) == members(asha, bilal, chitra, dev)


async def test_leaving_twice_in_a_night_makes_nobody_a_watcher():
    asha, _, chitra, dev = await night_of(4)
    for phone in (dev, dev, chitra, chitra):
        await phone.do("leave")
    await asha.do("ping")
    assert asha.room["night"]["sat_down"] == members(dev, chitra)
    assert not any(each["watching"] for each in asha.room["members"])


@pytest.mark.parametrize(
    ("proposal", "option", "voted", "first_drink"),
    [
        ({"set": "classic"}, "classic", False, "beer"),
        ({"suit": "beer", "drink": "juice"}, "alcohol_free", True, "juice"),
    ],
)
async def test_the_lobby_names_the_drinks_that_a_vote_left_until_the_host_chooses_again(
    proposal, option, voted, first_drink
):
    asha, *others = await night_of(4)

    async def answer(phone, kind, **fields):
        prompts = (await phone.do("ping")).round["prompts"]
        await phone.do(
            "act", prompt=next(it["id"] for it in prompts if it["kind"] == kind), **fields
        )

    await answer(asha, "swap", action="propose", **proposal)
    for phone in others:
        await answer(phone, "swap_vote", action="swap_vote", option="yes")
    settings = (await asha.do("cancel_round")).room["settings"]
    assert (settings["options"]["drinks"], bool(settings["voted"])) == (option, voted)
    assert (await asha.do("start")).round["drinks"]["beer"] == first_drink

    await asha.do("cancel_round")
    await asha.do("settings", options={"drinks": "alcohol_free"})
    assert asha.room["settings"]["voted"] == {}
    assert (await asha.do("start")).round["drinks"]["beer"] == "chai"


async def test_two_seats_that_turn_out_to_be_one_persons_leave_one_empty():
    asha, bilal, chitra, dev, esha = await night_of(5)
    await finish_deal(asha)
    await Member.objects.filter(pk=esha.member).aupdate(
        merged_into=dev.member, removed_at=clock.now()
    )
    await asha.do("start")
    assert holding_cards(asha) == members(asha, bilal, chitra, dev)
