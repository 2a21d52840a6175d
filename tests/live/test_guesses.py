import random

import pytest
from asgiref.sync import sync_to_async

from game.registry import GAMES
from rooms.evenings import seating
from rooms.models import Guess, Move
from rooms.play import guesses
from tests.live.phones import connected, on_turn

TABLE = 4
FREE_MOVES = 12


class Seated:
    """Four players and a watcher."""

    async def deal(self):
        *self.players, self.watcher = self.phones = await connected(TABLE + 1)
        await self.watcher.do("leave")
        await self.players[0].do("start")
        return self

    async def move(self, action, **fields):
        mover = await on_turn(self.phones)
        await mover.do("act", prompt=mover.round["prompt"]["id"], action=action, **fields)
        return mover

    async def open_pile(self, *, lie):
        """Returns the play's number."""
        card = (await on_turn(self.phones)).round["hand"][0]
        rank = card[:-1] if not lie else "Q" if card[0] == "K" else "K"
        self.claimant = await self.move("play", cards=[card], rank=rank)
        self.next = await on_turn(self.phones)
        self.bystander = next(it for it in self.players if it not in (self.claimant, self.next))
        return self.claimant.round["events"][-1]["n"]

    async def take(self, step):
        made, action, fields = step
        for who, event, lie in made:
            await self.phones[who].do("guess", event=event, lie=lie)
        await self.move(action, **fields)

    async def told(self, phone, *kinds):
        """Without the members' numbers, which differ from room to room."""
        return [
            each | {"seats": [seat | {"member": None} for seat in each.get("seats", [])]}
            for each in (await phone.do("ping")).heard
            if each["type"] in kinds
        ]

    async def guesses(self):
        """For each phone, the replies that it had and the guesses that are kept."""
        rows = await stored()
        return [
            (
                await self.told(phone, "guessed", "error"),
                {tuple(rest) for member, *rest in rows if member == phone.member},
            )
            for phone in self.phones
        ]

    async def finish(self):
        while not (await self.watcher.do("ping")).round["over"]:
            mover = await on_turn(self.phones)
            prompt = mover.round["prompt"]
            if "play" in prompt["actions"]:
                await self.move("play", cards=mover.round["hand"][:4], rank=prompt["ranks"][0])
            else:
                await self.move("pass")


@sync_to_async
def stored():
    return set(Guess.objects.values_list("member", "event", "lie", "right"))


async def test_anyone_may_guess_but_the_claimant_and_the_player_on_turn_and_nobody_is_told():
    table = await Seated().deal()
    play = await table.open_pile(lie=True)
    for phone in table.phones:
        phone.heard.clear()
    for phone in (table.claimant, table.next, table.bystander, table.watcher):
        await phone.do("guess", event=play, lie=True)
    for phone in table.phones:
        told = [each for each in (await phone.do("ping")).heard if each["type"] != "pong"]
        if phone in (table.bystander, table.watcher):
            assert told == [{"type": "guessed", "event": play, "lie": True}]
        else:
            refused = ["cannot_guess"] * (phone in (table.claimant, table.next))
            assert [each.get("code") for each in told] == refused


async def test_a_guess_is_only_for_a_play_that_can_still_be_called():
    table = await Seated().deal()
    await table.watcher.do("guess", event=0, lie=True)
    play = await table.open_pile(lie=True)
    for event in (-1, play + 1):
        await table.watcher.do("guess", event=event, lie=True)
    await table.move("call")
    await table.watcher.do("guess", event=play, lie=True)
    assert table.watcher.refusals == ["guess_closed"] * 4
    assert await stored() == set()


async def test_a_guess_that_another_process_has_overtaken_is_not_stored():
    table = await Seated().deal()
    play = await table.open_pile(lie=True)
    await table.move("call")
    call = await Move.objects.alatest("seq")
    late = Guess(round_id=call.round_id, member_id=table.watcher.member, event=play, lie=True)
    assert not await sync_to_async(guesses.store)(late, call.seq - 1)
    assert await stored() == set()


@pytest.mark.parametrize("lie", [True, False])
async def test_the_last_guess_at_a_called_play_is_settled_and_the_rest_are_forgotten(lie):
    table = await Seated().deal()
    watcher, called = table.watcher, await table.open_pile(lie=lie)
    player = await table.bystander.do("guess", event=called, lie=False)
    await watcher.do("guess", event=called, lie=False)
    await watcher.do("guess", event=called, lie=True)
    await table.move("call")
    await watcher.do("guess", event=await table.open_pile(lie=lie), lie=True)
    assert len(await stored()) == 3
    await table.finish()
    assert await stored() == {
        (player.member, called, False, not lie),
        (watcher.member, called, True, lie),
    }


async def test_a_cancelled_round_keeps_no_guesses():
    table = await Seated().deal()
    await table.watcher.do("guess", event=await table.open_pile(lie=True), lie=True)
    await table.move("call")
    assert len(await stored()) == 1
    await table.players[0].do("cancel_round")
    assert await stored() == set()


async def random_round(chance):
    """The steps of a round with random guesses before each move, and the table that played it."""
    table, steps = await Seated().deal(), []
    while not (shown := (await table.watcher.do("ping")).round)["over"]:
        latest = shown["events"][-1]["n"] if shown["events"] else 0
        view = (await on_turn(table.phones)).round
        actions = view["prompt"]["actions"]
        # After a few free moves, everyone hurries to the end.
        hurry = len(steps) >= FREE_MOVES
        action = chance.choice(["play"] if hurry and "play" in actions else actions)
        fields = {}
        if action == "play":
            cards = view["hand"][: 4 if hurry else 1]
            fields = {"cards": cards, "rank": view["rank"] or cards[0][:-1]}
        guessers = chance.sample(range(TABLE + 1), 2)
        steps.append(([(who, latest, chance.random() < 0.5) for who in guessers], action, fields))
        await table.take(steps[-1])
    return steps, table


async def replayed(steps):
    table = await Seated().deal()
    for step in steps:
        await table.take(step)
    return table


@pytest.mark.parametrize("seed", range(3))
async def test_guesses_change_no_view_and_depend_on_no_uncalled_card(seed, monkeypatch, settings):
    settings.MANDLI_RATE_LIMITS = False
    chance, bluff = random.Random(seed), GAMES["bluff"]
    deck = list(bluff.shuffle(TABLE, chance))
    monkeypatch.setattr(type(bluff), "shuffle", lambda *_: list(deck))
    monkeypatch.setattr(seating, "choose_opener", lambda *_: 0)
    steps, first = await random_round(chance)
    views = [await first.told(phone, "round") for phone in first.phones]
    assert views[-1][-1]["over"]

    # With nobody guessing, everyone is shown the same round and the same points.
    silent = await replayed([([], action, fields) for _, action, fields in steps])
    assert [await silent.told(phone, "round") for phone in silent.phones] == views

    # With the cards that were never turned up changed, no guesser can tell the difference.
    calls = [event for view in views[-1] for event in view["events"] if event["kind"] == "showdown"]
    unseen = sorted(set(deck) - {card for call in calls for card in call["cards"]})
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    deck[:] = [swap.get(card, card) for card in deck]
    other_steps = [
        (made, action, fields and fields | {"cards": [swap.get(it, it) for it in fields["cards"]]})
        for made, action, fields in steps
    ]
    assert truths(other_steps) != truths(steps)
    other = await replayed(other_steps)
    assert await other.told(other.watcher, "round") == views[-1]
    assert await other.guesses() == await first.guesses()
    assert any(rows for _, rows in await first.guesses())


def truths(steps):
    plays = [fields for _, action, fields in steps if action == "play"]
    return [all(card[:-1] == play["rank"] for card in play["cards"]) for play in plays]
