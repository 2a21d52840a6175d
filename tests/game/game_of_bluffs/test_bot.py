import pytest

from game.contract import Need
from game.game_of_bluffs.cards import DECK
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
