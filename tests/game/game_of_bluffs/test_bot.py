from io import StringIO

import pytest
from django.core.management import call_command

from game.arena import Match
from game.contract import Need, Night
from game.game_of_bluffs.cards import DECK
from game.game_of_bluffs.trials import Accusing
from tests.game.game_of_bluffs.positions import GAME, Round, gin_led, later_trick

BOT = GAME.bots["sensible"]


def bot_says(table, seat):
    return BOT(table.sight(table.prompt(seat)), table.rng)


def play_out(table, bots):
    """The other seats pick at random."""
    while table.lapse().prompts:
        for prompt in table.prompts:
            if prompt.need is Need.OPTIONAL:
                continue
            answer = table.rng.choice(prompt.offer["choices"])
            if prompt.seat in bots:
                answer = BOT(table.sight(prompt), table.rng)
            if answer is not None:
                table.answer(prompt, answer)
                break
    return table


@pytest.mark.parametrize("seats", range(4, 9))
def test_it_never_drinks_or_confesses(seats):
    for seed in range(4):
        table = play_out(Round(seats, seed=seed, bots=range(1, seats)), range(1, seats))
        assert not any(any(each["counts"][1:]) for each in table.told("drinks"))
        spoken = table.told("spoke") + table.told("declaration") + table.told("done")
        assert {each["seat"] for each in spoken} <= {0}


def test_minding_a_seat_it_takes_water_and_stakes_nothing():
    for seed in range(4):
        table = play_out(Round(seed=seed), [1])
        assert table.each("water")[1]
        assert 1 not in {each["seat"] for each in table.told("accusation") + table.told("done")}
        own = {each["option"] for each in table.told("choice") if each["seat"] == 1}
        assert own <= {"draw", "keep"}


def test_it_beats_players_who_pick_at_random():
    tables = [play_out(Round(seed=seed, bots=[0]), [0]) for seed in range(40)]
    assert sum(GAME.points(table.state)[0].won for table in tables) > 20


def test_it_does_not_accuse_when_it_can_see_the_whole_suit():
    gins = "gin:10 gin:3 gin:6 gin:9 gin:5 gin:7 gin:2"
    table = later_trick("gin:1", "vodka:2 beer:1", "vodka:7 beer:3", gins, bots=[3])
    assert bot_says(table.play("gin:1", "vodka:2", "vodka:7", "gin:2"), 3) == {"action": "pass"}


def test_it_accuses_a_big_hand_that_claims_to_lack_the_suit():
    big = " ".join(card for card in DECK if card.startswith(("beer", "vodka")))
    table = later_trick("gin:1 rum:1", big, "rum:3", "rum:2", bots=[0]).play("gin:1", "vodka:2")
    assert bot_says(table, 0) == {"action": "accuse", "seat": 1}


def test_it_throws_its_weakest_honest_card_on_a_lost_trick():
    assert bot_says(gin_led(bots=[3]), 3) == {"action": "play", "card": "gin:2"}


def test_it_remembers_that_a_caught_bluffer_still_holds_the_suit():
    hands = (
        "gin:1 gin:10 beer:1",
        "gin:3 vodka:2 vodka:7",
        "gin:6 gin:9 beer:3",
        "gin:5 gin:7 rum:1",
    )
    unaccused = later_trick(*hands, bots=[0]).trick("gin:1", "vodka:2", "gin:6", "gin:5")
    assert bot_says(unaccused.play("gin:10", "vodka:7"), 0) is None
    caught = later_trick(*hands, bots=[0]).play("gin:1", "vodka:2", "gin:6", "gin:5").accuse(2, 1)
    caught.choose(1, "drink", "keep").choose(2, "keep").play("gin:10", "vodka:7")
    assert bot_says(caught, 0) == {"action": "accuse", "seat": 1}


def test_it_bluffs_for_a_trick_only_in_its_own_seat():
    def cards(bots):
        table = later_trick("gin:1 beer:1", "gin:2 rum:1", "gin:3", "gin:6", bots=bots)
        table.play("gin:1")
        return {bot_says(table, 1)["card"] for _ in range(10)}

    assert "rum:1" in cards([1])
    assert cards([]) == {"gin:2"}


def test_it_goes_by_points_when_they_come_first():
    hands = "gin:10 beer:9", "gin:2 beer:2", "gin:3 beer:3", "whiskey:1 brandy:2"
    for rule, card in (("suit_first", "brandy:2"), ("points_first", "whiskey:1")):
        table = later_trick(*hands, trick=rule, bots=[3]).play("gin:10", "gin:2", "gin:3")
        assert bot_says(table, 3)["card"] == card


def test_it_names_itself():
    table = gin_led(next_hostess="named", bots=[0]).trick("gin:2")
    assert bot_says(table, 0) == {"action": "name", "seat": 0}


@pytest.mark.parametrize(("night", "option"), [(None, "keep"), (Night(), "drink")])
def test_it_clears_a_kept_negative_only_in_a_night(night, option):
    table = gin_led(bots=[0], night=night).having(negatives=[1]).trick("gin:2")
    assert bot_says(table, 0)["option"] == option


@pytest.mark.parametrize("seats", range(4, 9))
def test_it_accuses_at_every_size_and_is_right_more_often_than_chance(seats):
    tally, rounds = Accusing(), Match(GAME, BOT, BOT, seats, {}).played(20, seed=1)
    while tally.accusations < 4:
        tally.add(next(rounds)[1], range(seats))
    assert tally.right / tally.accusations > tally.bluffs / tally.accusable


def test_the_arena_prints_how_well_it_accuses():
    printed = StringIO()
    call_command("arena", "--game=game-of-bluffs", "--seats=4", "--rounds=2", stdout=printed)
    headings, _, *rows = (line.strip("| ").split(" | ") for line in printed.getvalue().split("\n"))
    rows = [dict(zip(headings, row, strict=True)) for row in rows[:2]]
    assert [row["against"] for row in rows] == ["sensible", "random"]
    assert all(float(row["accusations a round"]) > 0 for row in rows)
