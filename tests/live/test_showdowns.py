"""What the server adds to a call: time to watch it, the crowd's count, and each player's lies."""

import json
import random

import pytest
from asgiref.sync import sync_to_async

from game.contract import Deal, Need
from game.playthrough import Playthrough
from game.registry import GAMES
from rooms.models import Replay, Round
from tests.live.phones import on_turn
from tests.live.test_guesses import Seated


async def pile_up(table, cards):
    while cards:
        hand = (await on_turn(table.phones)).round["hand"]
        await table.move("play", cards=hand[: min(4, cards)], rank="K")
        cards -= min(4, cards)


@pytest.mark.parametrize(("pile", "seconds"), [(2, 28), (10, 29), (20, 30)])
async def test_only_the_turn_after_a_showdown_gains_its_time(pile, seconds):
    table = await Seated().deal()
    await pile_up(table, pile)
    caller = await table.move("call")
    assert caller.round["clocks"][0]["ms_total"] == seconds * 1000
    await table.open_pile(lie=True)
    assert table.claimant.round["clocks"][0]["ms_total"] == 25_000


@pytest.mark.parametrize("guessers", [1, 2])
async def test_a_crowd_is_counted_once_at_the_call_and_one_guess_is_no_crowd(guessers):
    table = await Seated().deal()
    await table.open_pile(lie=True)
    await table.move("call")
    play = await table.open_pile(lie=True)
    for phone in (table.watcher, table.bystander)[:guessers]:
        await phone.do("guess", event=play, lie=False)
    await table.watcher.do("guess", event=play, lie=True)
    assert await table.told(table.claimant, "crowd") == []
    await table.move("call")
    count = {"type": "crowd", "number": 1, "event": play, "guesses": 2, "lie": 1, "seats": []}
    for phone in table.phones:
        assert await table.told(phone, "crowd") == [count] * (guessers - 1)


async def test_lies_that_got_away_are_told_to_their_player_and_to_others_only_on_request():
    table = await Seated().deal()
    await table.open_pile(lie=True)
    await table.move("call")
    await table.open_pile(lie=True)
    liar = table.claimant
    await liar.do("tell_lies", number=1)
    for _ in range(3):
        await table.move("pass")
    await table.open_pile(lie=False)
    for phone in [each for each in table.players if each is not liar][:2]:
        await phone.do("leave")
    counts = [(await phone.do("ping")).round["lies"] for phone in table.phones]
    assert counts == [*(int(each is liar) for each in table.players), None]
    kept = await sync_to_async(lambda: [Round.objects.get().record, Replay.objects.get().frames])()
    assert "lies" not in json.dumps(kept)
    assert await table.told(table.watcher, "lies") == []

    await table.watcher.do("tell_lies", number=1)
    await liar.do("tell_lies", number=2)
    await liar.do("tell_lies", number=1, count=9)
    assert (table.watcher.refusals, len(liar.refusals)) == (["no_such_round"], 2)
    told = {"type": "lies", "member": liar.member, "number": 1, "count": 1, "seats": []}
    assert await table.told(table.watcher, "lies") == [told]


def test_in_the_game_of_bluffs_a_lie_got_away_if_accusing_it_would_have_been_right():
    game, rng = GAMES["game-of-bluffs"], random.Random(3)
    options = {name: values[0] for name, values in game.options.items()} | {"turn_seconds": 25}
    played = Playthrough(game, Deal(4, game.shuffle(4, rng), 0, options))
    bluffs = set()
    while played.prompts:
        prompt = played.prompts[0]
        answer = rng.choice(prompt.offer["choices"]) if prompt.need is not Need.OPTIONAL else None
        action = game.resolve(played.state, prompt, answer or prompt.default, rng)
        played.take(prompt.seat, action, game.apply(played.state, prompt.seat, action))
        for trick in filter(None, (played.state.trick, played.state.last_trick)):
            bluffs |= {play.card for play in trick.plays if play.bluff}
    caught = {each["card"] for each in played.events if each.get("bluff")}
    assert caught
    lies = game.uncalled_lies(played.history, played.events)
    assert {each["card"] for each in lies} == bluffs - caught != set()
