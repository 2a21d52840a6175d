"""The pages' hints, run under Node against the real rules."""

import shutil
from random import Random

import pytest

from game.game_of_bluffs.cards import DECK
from game.registry import GAMES
from tests.support.learner import learner

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")

BLUFF, GAME_OF_BLUFFS = GAMES["bluff"], GAMES["game-of-bluffs"]
every_game = pytest.mark.parametrize("game", [BLUFF, GAME_OF_BLUFFS], ids=lambda game: game.slug)


@pytest.fixture(scope="module")
def newcomer():
    with learner() as ready:
        yield ready


@pytest.mark.parametrize(("game", "most_moves"), [(BLUFF, 6), (GAME_OF_BLUFFS, 16)])
def test_following_the_hints_meets_every_lesson_in_a_short_round(newcomer, game, most_moves):
    for seed in range(30):
        played = newcomer.play(game, seed)
        assert all(played.lessons.values()), (seed, played.lessons)
        assert len(played.moves) <= most_moves, seed


@every_game
def test_a_lesson_ends_even_if_the_hints_are_ignored(newcomer, game):
    for seed in range(10):
        assert newcomer.play(game, seed, strays=0.7).scores, seed


def test_a_lessons_deck_has_real_cards_once_each():
    for game, cards in ((BLUFF, BLUFF.shuffle(4, Random(0))), (GAME_OF_BLUFFS, DECK)):
        deck = game.lesson.deck(Random(1))
        assert len(set(deck) & set(cards)) == len(deck)
        assert len(deck) % game.lesson.seats == 0


@every_game
def test_the_hints_advise_only_legal_moves_under_any_rules(newcomer, game):
    """The rules refuse an illegal answer, which fails the test."""
    for seed in range(10):
        rng = Random(seed)
        options = {key: rng.choice(values) for key, values in game.options.items()}
        seats = rng.choice(game.table_sizes)
        played = newcomer.play(game, seed, lesson=False, seats=seats, options=options, strays=0.1)
        assert played.hints, seed
        assert not [it for it in played.hints if not it or "undefined" in it or "%(" in it], seed


def test_bluffs_words_are_given_in_english(newcomer):
    read = " ".join(newcomer.play(BLUFF, 0).hints)
    for meaning in (
        "“Teen Badshah” means three Kings.",
        "“Ek Ghulam” means one Jack.",
        "“Do Atthe” means two eights.",
        "“Sach tha!” It was true",
        "“Pakda gaya!” Caught lying",
    ):
        assert meaning in read


@pytest.mark.parametrize(
    ("losing", "warns_of_cards", "warns_of_positives"),
    [("first_out", True, False), ("fewest_positives", False, True), ("both", True, True)],
)
def test_the_goal_is_the_tables_own(newcomer, losing, warns_of_cards, warns_of_positives):
    read = " ".join(newcomer.play(GAME_OF_BLUFFS, 0, options={"losing": losing}).hints)
    assert ("run out" in read or "unning out" in read) == warns_of_cards
    assert ("the fewest" in read) == warns_of_positives


def test_the_hints_never_choose_drinks(newcomer):
    rounds = (newcomer.play(GAME_OF_BLUFFS, seed, lesson=seed < 2) for seed in range(6))
    choices = [
        event
        for played in rounds
        for event in played.round.events
        if event["kind"] == "choice" and event["seat"] == 0
    ]
    assert {(each["drinks"], each["option"] == "double") for each in choices} == {(0, False)}
