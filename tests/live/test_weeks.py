"""A room is walked at random through weeks. To extend it, add to `STEPS` or `CHECKS`."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random

from asgiref.sync import sync_to_async

from game.refusal import Refusal
from rooms.evenings import seating
from rooms.live import hub
from rooms.models import Room, Status
from rooms.operating import checking
from rooms.people import identity, membership, merging
from rooms.play import corrections, dealing
from rooms.records import standings
from rooms.records.etag import records_etag
from rooms.records.evenings import COUNTED
from rooms.records.leaderboard import totals
from rooms.records.roster import Roster
from tests.live.phones import Phone, another_browser, connected

SEED = 1
LENGTH = 200


class Walk:
    def __init__(self, machine, rng, phones):
        self.machine, self.rng, self.phones = machine, rng, phones
        self.spares = []
        """Members' other browsers, which are connected too."""
        self.room = Room.objects.filter(code=phones[0].code)
        self.ended = {}
        """By number, the rounds of each evening that has been seen to be over."""
        self.seen = Counter()

    @property
    def host(self):
        return next(it for it in self.phones if it.member == self.phones[0].room["host"])

    @property
    def is_live(self):
        return bool(self.host.round) and not self.host.round["over"]

    async def catch_up(self):
        await self.machine.runs(0)
        for phone in self.phones + self.spares:
            await phone.do("ping")

    async def close_spares(self):
        while self.spares:
            await self.spares.pop().close()

    async def behind_the_table(self, work):
        """As a page or the admin does it. The heartbeat brings the table the news."""
        with suppress(Refusal, corrections.AlreadyCorrected):
            await sync_to_async(work)(await self.room.aget())
        await hub.current_hub().beat()

    async def pass_time(self, **span):
        self.machine.sleeps(timedelta(**span).total_seconds())
        await self.machine.runs(1)


async def deal(walk):
    await walk.host.do("start")


async def move(walk):
    await walk.host.do("resume")
    await walk.catch_up()
    if player := next(
        (it for it in walk.phones + walk.spares if it.round and it.round["prompt"]), None
    ):
        await player.play()


async def finish(walk):
    """Leaving is the quickest way to have a round scored."""
    if not walk.is_live:
        await deal(walk)
    for phone in walk.phones:
        if not (await phone.do("ping")).round["over"]:
            await phone.do("leave")
            await phone.do("sit")


async def cancel(walk):
    await walk.host.do("cancel_round")


async def set_target(walk):
    rounds, points = walk.rng.choice([(0, 0), (1, 0), (2, 0), (5, 0), (0, 15)])
    await walk.host.do("settings", play_to_rounds=rounds, play_to_points=points)


async def end_evening(walk):
    await walk.host.do("end_evening")


async def play_on(walk):
    evening = walk.host.room["evening"]
    await walk.host.do("play_on")
    if evening and evening["podium"] and evening["tonight"]:
        del walk.ended[evening["number"]]
        walk.seen["reopened"] += 1


async def plan(walk):
    starts = str(walk.machine.date + timedelta(hours=walk.rng.choice([1, 30])))
    starts = walk.rng.choice([starts, starts, None])
    await walk.host.do("plan", starts=starts, time_zone="UTC", weekly=walk.rng.random() < 0.5)
    await walk.rng.choice(walk.phones).do("reply", answer="yes")


async def amend(walk):
    def void_or_correct(room):
        if rows := list(room.rounds.filter(status=Status.FINISHED).order_by("number"))[-3:]:
            row = walk.rng.choice(rows)
            if walk.rng.random() < 0.5:
                corrections.void(row, "A slip", "operator")
            else:
                corrections.correct(row, row.seats.first().member_id, 40, "A slip", "operator")
            walk.seen["amended"] += 1

    await walk.behind_the_table(void_or_correct)


async def merge(walk):
    """Somebody comes back under a new name, and the host joins the two."""
    if walk.is_live:
        return
    await walk.close_spares()
    old, secret = walk.phones.pop(), identity.new_secret()
    await old.close()
    room = await walk.room.aget()
    again = membership.Newcomer(secret, f"Cousin {old.member}")
    member = await sync_to_async(membership.join)(room.pk, again)
    walk.phones.append(await Phone(old.code, member.pk, secret).connect())
    await walk.behind_the_table(lambda it: merging.merge(it.pk, it.host_id, old.member, member.pk))


async def sign_in(walk):
    new = await another_browser(walk.rng.choice(walk.phones))
    walk.spares.append(await new.connect())


async def play_here(walk):
    await walk.rng.choice(walk.spares + walk.phones[:1]).do("play_here")


async def wait(walk):
    await walk.pass_time(hours=walk.rng.choice([0.2, 3, 5, 22]))


async def restart(walk):
    """With its last socket goes all that the process knew of the room."""
    await walk.close_spares()
    for phone in walk.phones:
        await phone.close()
    await walk.machine.runs(0)
    await hub.current_hub().beat()
    assert not hub.current_hub().rooms
    walk.machine.sleeps(walk.rng.choice([60, 5 * 3600, 7 * 24 * 3600]))
    for phone in walk.phones:
        await phone.connect()


STEPS = [
    *(deal, deal, move, finish, finish, finish, cancel),
    *(sign_in, sign_in, play_here, play_here),
    *(set_target, end_evening, play_on, plan, amend, merge, wait, wait, restart),
]


@sync_to_async
def an_ended_evening_never_changes_its_rounds(walk):
    room, shown = walk.room.get(), walk.host.room["evening"]
    if shown is None:
        return
    for number in range(1, shown["number"] + 1):
        rounds = dict(room.rounds.filter(evening=number).values_list("number", "status"))
        is_over = number < shown["number"] or shown["over"]
        if number in walk.ended:
            assert (is_over, set(rounds)) == (True, walk.ended[number])
        elif Status.FINISHED not in rounds.values():
            # Its first round is still live. If that is closed, there was no such evening.
            assert Status.LIVE in rounds.values()
        elif is_over:
            walk.ended[number] = set(rounds)
    assert max(walk.ended, default=0) <= shown["number"]


async def everyone_sees_the_same_evening(walk):
    views = [(it.room["evening"], it.room["plan"]) for it in walk.phones]
    assert views == views[:1] * len(views)


@sync_to_async
def the_points_shown_are_the_ledgers(walk):
    room, shown = walk.room.get(), walk.host.room
    roster = Roster(room.pk)
    assert shown["edition"] == records_etag(room.pk, room.season, roster)
    assert shown["totals"] == totals(room.pk, roster)
    assert shown["season_standings"] == standings.of_season(room.pk, room.season, roster)
    if evening := shown["evening"]:
        assert evening["standings"] == standings.of_evening(room.pk, evening["number"], roster)
        counted = room.rounds.filter(COUNTED, evening=evening["number"])
        assert evening["rounds"] == counted.count()


async def no_hand_reaches_two_browsers(walk):
    with_hands = [it for it in walk.phones + walk.spares if it.round and it.round["hand"]]
    assert len({it.member for it in with_hands}) == len(with_hands)
    if any(it in walk.spares for it in with_hands):
        walk.seen["cards moved"] += 1


CHECKS = [
    an_ended_evening_never_changes_its_rounds,
    everyone_sees_the_same_evening,
    the_points_shown_are_the_ledgers,
    no_hand_reaches_two_browsers,
]


async def test_weeks_in_one_room(machine, monkeypatch):
    for module in (dealing, seating):
        monkeypatch.setattr(module, "_chance", Random(SEED))
    began = machine.date
    walk = Walk(machine, Random(SEED), await connected())
    for step in walk.rng.choices(STEPS, k=LENGTH):
        print(machine.date - began, step.__name__)
        await walk.pass_time(seconds=5)
        await walk.catch_up()
        await step(walk)
        await walk.catch_up()
        for check in CHECKS:
            await check(walk)
    assert await sync_to_async(lambda: list(checking.mismatches(walk.room.get())))() == []
    assert machine.date - began > timedelta(weeks=2)
    assert (len(walk.ended) > 5, set(walk.seen)) == (True, {"amended", "reopened", "cards moved"})
